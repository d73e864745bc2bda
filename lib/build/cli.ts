// Bundles the CLI, its worker, the API and the real runtime's session into dist/. Every library goes into the bundles, so the package depends on none.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type BuildOptions, build, type OutputFile } from 'esbuild';
import { globSync } from 'tinyglobby';
import { SESSION_PROGRAMS } from '../real/programs';
import { heldByBundles } from './notices/held-files';
import { NOTICES_FILE, thirdPartyNotices } from './notices/notices';

/** Chunks of earlier builds stay for a while, since a run that is under way may still load them. */
const STALE_AFTER_MS = 10 * 60_000;

const COMMON = {
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  // The CommonJS build of jsonc-parser hides its imports from bundlers.
  mainFields: ['module', 'main'],
  banner: {
    js: "import { createRequire as __require_from } from 'node:module'; const require = __require_from(import.meta.url);",
  },
  // Less text starts sooner. Names stay, for stack traces. esbuild escapes what is not ASCII, except in a regular
  // expression: one such character there doubles the size of the whole text in memory.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  write: false,
  metafile: true,
  logLevel: 'warning',
} as const satisfies BuildOptions;

/** A run that starts during a build sees each file either old or new, never half written. */
function publish({ path, text }: Pick<OutputFile, 'path' | 'text'>): void {
  const isProgram = path.endsWith('/dist/cli.js');
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  const content = isProgram && !text.startsWith('#!') ? `#!/usr/bin/env node\n${text}` : text;
  writeFileSync(draft, content, { mode: isProgram ? 0o755 : 0o644 });
  renameSync(draft, path);
}

function removeChunksExcept(current: string[], ageMs: number): void {
  const folders = ['dist/chunks', 'dist/real/chunks'];
  for (const path of folders.flatMap((folder) => readdirSync(folder).map((name) => resolve(folder, name)))) {
    const writtenMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (!current.includes(path) && Date.now() - writtenMs >= ageMs) rmSync(path, { force: true });
  }
}

async function bundle(
  entryPoints: Record<string, string>,
  own: Pick<BuildOptions, 'outdir' | 'outExtension' | 'minifyIdentifiers'> = {},
): Promise<{ written: string[]; held: string[] }> {
  const { outputFiles, metafile } = await build({ ...COMMON, ...own, entryPoints });
  const isChunk = (file: OutputFile) => file.path.includes('/chunks/');
  outputFiles.filter(isChunk).forEach(publish);
  outputFiles.filter((file) => !isChunk(file)).forEach(publish);
  return { written: outputFiles.map((file) => file.path), held: heldByBundles(metafile) };
}

const PYTHON = 'lib/hosts/shared/python/runtime';
for (const name of globSync('**/*.py', { cwd: PYTHON })) {
  publish({ path: resolve('dist/python', name), text: readFileSync(resolve(PYTHON, name), 'utf8') });
}

const results = await Promise.allSettled([
  // A trace shows only the user's stack frames, so the worker needs no names.
  bundle({ worker: 'lib/hosts/node/worker/main.ts' }, { minifyIdentifiers: true }),
  bundle({ cli: 'lib/cli/main.ts' }),
  bundle({ api: 'lib/api/index.ts' }),
  // The sandbox gets this folder alone, with no package.json to say that it holds modules.
  bundle(SESSION_PROGRAMS, { outdir: 'dist/real', outExtension: { '.js': '.mjs' } }),
]);
if (results.some((result) => result.status === 'rejected')) process.exit(1);
const bundles = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
const held = bundles.flatMap((each) => each.held);
publish({ path: resolve('dist', NOTICES_FILE), text: thirdPartyNotices("Hooklab's command line", held) });
const written = bundles.flatMap((each) => each.written);
removeChunksExcept(written, process.argv.includes('--prune') ? 0 : STALE_AFTER_MS);
