import { readFileSync } from 'node:fs';
import { copyFile, mkdir, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { EMULATION_ASSETS } from '../hosts/browser/emulation/assets';
import type { AssetManifest } from '../hosts/browser/messages';
import { PACKAGE_ASSETS } from '../hosts/browser/packages/assets';
import type { AssetSource } from '../hosts/browser/worker/emulation-kit';
import { heldByBundles } from './notices/held-files';

const COMMON: BuildOptions = { bundle: true, minify: true, platform: 'browser', target: 'es2023', logLevel: 'error' };

/** Returns the files that went into the bundle. */
async function bundle(options: BuildOptions): Promise<string[]> {
  return heldByBundles((await build({ ...COMMON, ...options, metafile: true })).metafile);
}

/** Writes the worker's script, the files that it loads on demand, and their manifest. Returns the files that went into them. */
export async function buildSandbox(folder: string): Promise<string[]> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const held = await bundle({
    entryPoints: ['lib/hosts/browser/worker/main.ts'],
    outfile: join(folder, 'worker.js'),
    format: 'iife',
    // The fake timers ask for it only under Node.
    external: ['util'],
  });

  const manifest: AssetManifest = {};
  for (const [name, source] of Object.entries<AssetSource>({ ...EMULATION_ASSETS, ...PACKAGE_ASSETS })) {
    const file = 'copy' in source ? basename(source.copy) : `${name}.${'folder' in source ? 'json' : 'js'}`;
    held.push(...(await writeAsset(source, join(folder, file))));
    manifest[name] = { file, label: source.label, bytes: (await stat(join(folder, file))).size };
  }
  await writeFile(join(folder, 'assets.json'), JSON.stringify(manifest));
  return held;
}

function textsIn(folder: string, pattern: string): Record<string, string> {
  const names = globSync(pattern, { cwd: folder }).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

async function writeAsset(source: AssetSource, outfile: string): Promise<string[]> {
  if ('entry' in source) return bundle({ entryPoints: [source.entry], outfile, format: 'cjs', alias: source.alias });
  if ('copy' in source) await copyFile(source.copy, outfile);
  else await writeFile(outfile, JSON.stringify(textsIn(source.folder, source.pattern)));
  return ['copy' in source ? source.copy : source.folder];
}
