// The site and the CLI hold their libraries' code, so they carry those libraries' licences.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

/** Packages that only build or test. Any other counts as shipped, so that none can be forgotten. */
const TOOLS =
  /^(@anthropic-ai\/|@biomejs\/|@playwright\/|@types\/|(axe-core|esbuild|fast-check|tsx|typescript|vitest)$)/;
const LICENSE_FILE = /^(licen[cs]e|copying|notice|third-?party)/i;

const readManifest = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function findPackage(name: string, from: string): string | undefined {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  return from === '.' ? undefined : findPackage(name, dirname(from));
}

function shippedPackages(): string[] {
  const folders = new Set<string>();
  const add = (dependencies: Record<string, string> | undefined, from: string) => {
    for (const name of Object.keys(dependencies ?? {})) {
      const folder = TOOLS.test(name) ? undefined : findPackage(name, from);
      if (folder) folders.add(folder);
    }
  };
  add(readManifest('.').devDependencies, '.');
  for (const folder of folders) add(readManifest(folder).dependencies, folder);
  return [...folders].sort();
}

function notice(folder: string): string {
  const { name, version, license = 'see its text' } = readManifest(folder);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENSE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  const source = `Source: https://www.npmjs.com/package/${name}/v/${version}`;
  return [`${name} ${version} (${license})\n${source}`, ...texts].join('\n\n');
}

export function thirdPartyLicenses(): string {
  const heading = "Hooklab's playground and command line include code from these packages.";
  return `${[heading, ...shippedPackages().map(notice)].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}
