import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { heldByBundles } from './held-files';
import { thirdPartyNotices } from './notices';

const noticesOf = (...files: string[]) => thirdPartyNotices('The test', files);

test('a bundle has the licences of what it holds, and none of what tree shaking took out', async () => {
  const contents = `import { distance } from 'fastest-levenshtein'; import * as v from 'valibot'; distance('a', 'b');`;
  const { metafile } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    write: false,
    metafile: true,
  });
  const notices = noticesOf(...heldByBundles(metafile));
  expect(notices).toContain(readFileSync('node_modules/fastest-levenshtein/LICENSE.md', 'utf8').trim());
  expect(notices).not.toContain('valibot');
});

test.each([
  ['pyodide/pyodide.asm.wasm', 'Mozilla Public License Version 2.0'],
  ['pyodide/pyodide.asm.wasm', 'PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2'],
  ['jq-wasm/dist/inline.mjs', 'jq is copyright (C) 2012 Stephen Dolan'],
  ['jq-wasm/dist/inline.mjs', 'K.Kosako'],
  ['just-bash/dist/bundle/browser.js', '\nieee754 '],
  ['next/dist/compiled/react/index.js', 'Meta Platforms'],
])('%s brings the notice of the code inside it: %s', (file, words) => {
  expect(noticesOf(`node_modules/${file}`)).toContain(words);
});

test('a text that two libraries share is given once, under both names', () => {
  const notices = noticesOf('node_modules/pyodide/pyodide.mjs', 'node_modules/jq-wasm/dist/inline.mjs');
  expect(notices.match(/musl as a whole is licensed/g)).toHaveLength(1);
  expect(notices.match(/^musl \(in .*/gm)).toEqual(['musl (in jq-wasm)', 'musl (in pyodide)']);
});

test("a library that comes without its licence's text stops the build", () => {
  const root = mkdtempSync(join(tmpdir(), 'hooklab-notices-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, 'node_modules/bare');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{"name": "bare", "version": "1.0.0", "license": "MIT"}');
  expect(() => noticesOf(join(folder, 'index.js'))).toThrow("bare comes without its licence's text");
});
