import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { PAGE_NAMES } from '@/app/manual/_manual/contents';
import { parseMarkdown } from '@/app/manual/_manual/markdown';
import { createProgram } from '@/lib/cli/program';
import { codeBlocks, followPage, shownCommands } from './manual';

const PAGES = globSync('docs/*.md').sort();
const ALL = ['README.md', ...PAGES];
const read = (path: string) => readFileSync(path, 'utf8');
const FLAGS = new Map(
  createProgram().commands.map((command) => [command.name(), command.options.map(({ long }) => String(long))]),
);

/** Each link and picture of a page, as a path from the repository's top and an anchor. */
function linksOf(page: string): { path: string; anchor?: string }[] {
  return parseMarkdown(read(page))
    .tokens.flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map((target) => String(target).split('#'))
    .filter(([file]) => !/^https?:/.test(file))
    .map(([file, anchor]) => ({ path: file ? join(dirname(page), file) : page, anchor }));
}

test.each(PAGES.filter((page) => shownCommands(page, { slow: false }).length > 0))(
  'the commands of %s print what it shows',
  (page) => followPage(page, { slow: false }),
);

test.each(PAGES)('each scenario in %s is a file that a later command tests', (page) => {
  const blocks = codeBlocks(page);
  const lastTest = blocks.findLastIndex(({ text }) => text.startsWith('$ hooklab test'));
  const untested = blocks.filter(
    ({ text, marks }, index) => /^version: 1$/m.test(text) && !(marks.has('file') && index < lastTest),
  );
  expect(untested).toEqual([]);
});

test.each(ALL)('the commands, flags, scripts and source files that %s names exist', (page) => {
  const text = read(page);
  const { scripts } = JSON.parse(read('package.json'));
  const unknownFlags = [...text.matchAll(/(?:^|[` ])hooklab ([a-z]+)([^`#\n]*)/gm)].flatMap(([line, name, rest]) => {
    const flags = rest.replace(/".*?"/g, '').match(/--[\w-]+/g) ?? [];
    return FLAGS.has(name) && flags.every((flag) => FLAGS.get(name).includes(flag)) ? [] : line;
  });
  const named = (pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);
  expect(unknownFlags).toEqual([]);
  expect(named(/npm run ([\w:-]+)/g).filter((name) => !(name in scripts))).toEqual([]);
  expect(named(/`((?:app|lib|e2e)\/[a-z\d_./-]+)`/g).filter((path) => !existsSync(path))).toEqual([]);
});

test('the manual names every flag', () => {
  const named = read('docs/cli.md').match(/--[\w-]+/g);
  expect([...FLAGS.values()].flat().filter((flag) => !named.includes(flag))).toEqual([]);
});

test('every link and anchor resolves', () => {
  const anchors = new Map(ALL.map((page) => [page, parseMarkdown(read(page)).headings.map(({ id }) => id)]));
  const links = ALL.flatMap((page) => linksOf(page).map((link) => ({ page, ...link })));
  expect(links.length).toBeGreaterThan(100);
  expect(
    links.filter(({ path, anchor }) => !existsSync(path) || (anchor && !anchors.get(path)?.includes(anchor))),
  ).toEqual([]);
});

test('the README and the site list every page, in the same order', () => {
  const onSite = PAGE_NAMES.map((name) => `docs/${name}.md`);
  const inTable = [...read('README.md').matchAll(/^\| \[.*?\]\((.*?)\)/gm)].map(([, path]) => path);
  expect(onSite.toSorted()).toEqual(PAGES);
  expect(inTable).toEqual(onSite);
});
