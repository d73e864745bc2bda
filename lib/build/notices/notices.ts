// The site and the CLI hold their libraries' code, so each carries the licences of what it holds.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { COMPILED_IN, INLINED, MISSING_TEXTS } from './beyond-packages';

export const NOTICES_FILE = 'THIRD-PARTY-LICENSES.txt';

interface Manifest {
  name: string;
  version?: string;
  license?: string;
  dependencies?: Record<string, string>;
}

interface Notice {
  /** Lines that name the software and where to get it. */
  heading: string;
  text: string;
}

const LICENSE_FILE = /^(licen[cs]e|copying|notice|third-?party)/i;
const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
/** Next.js has its own copies of React and other libraries, each with its licence. */
const COPY_IN_NEXT = /^.*node_modules\/next\/dist\/compiled\/(@[^/]+\/)?[^/]+/;

const readManifest = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const keptText = (file: string) => readFileSync(join('lib/build/notices/texts', file), 'utf8').trim();

function licenseTexts(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENSE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
}

function findPackage(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (dirname(from) === from) throw new Error(`${name} is not installed, so its licence cannot be read.`);
  return findPackage(name, dirname(from));
}

function inlinedIn(folder: string): string[] {
  const found = new Set(INLINED[readManifest(folder).name]?.map((name) => findPackage(name, folder)));
  for (const each of found) {
    for (const name of Object.keys(readManifest(each).dependencies ?? {})) found.add(findPackage(name, each));
  }
  return [...found];
}

function packageNotices(folder: string): Notice[] {
  const { name, version, license = 'see its text' } = readManifest(folder);
  const kept = MISSING_TEXTS[name];
  const text = kept ? keptText(kept.file) : licenseTexts(folder).join('\n\n');
  if (!text) throw new Error(`${name} comes without its licence's text. Add it to lib/build/notices.`);
  const source = kept?.source ?? `https://www.npmjs.com/package/${name}/v/${version}`;
  return [
    { heading: `${name} ${version} (${license})\nSource: ${source}`, text },
    ...(COMPILED_IN[name] ?? []).map(({ title, source, file }) => ({
      heading: `${title} (in ${name})\nSource: ${source}`,
      text: keptText(file),
    })),
  ];
}

function copyNotices(folder: string): Notice[] {
  const heading = `${folder.split('/compiled/').at(-1)} (in next)`;
  return licenseTexts(folder).map((text) => ({ heading, text }));
}

/** `files` are all that went into a build, ours included. A text that several libraries share is given once. */
export function thirdPartyNotices(holder: string, files: string[]): string {
  const foldersBy = (pattern: RegExp) => [...new Set(files.flatMap((file) => pattern.exec(file)?.[0] ?? []))].sort();
  const packages = foldersBy(PACKAGE).flatMap((folder) => [folder, ...inlinedIn(folder)]);
  const notices = [...packages.flatMap(packageNotices), ...foldersBy(COPY_IN_NEXT).flatMap(copyNotices)];

  const headingsByText = new Map<string, Set<string>>();
  for (const { heading, text } of notices)
    headingsByText.set(text, (headingsByText.get(text) ?? new Set()).add(heading));
  const sections = [...headingsByText].map(([text, headings]) => [...headings, text].join('\n\n'));
  return `${[`${holder} includes this software.`, ...sections].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}
