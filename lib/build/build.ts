// `npm run build`: the CLI and API into dist/, the static site into out/. With --if-stale, a current site is kept.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { finishSite } from './finish-site';

const STAMP = 'out/build-id.txt';
const DECLARATIONS = 'dist/types/api/index.d.ts';
const SOURCES = [
  'app',
  'docs',
  'lib',
  'public',
  'e2e/recordings',
  'package-lock.json',
  'next.config.js',
  'tsconfig.json',
];

function run(program: string, ...args: string[]): void {
  const env = { ...process.env, NODE_ENV: 'production' as const, NEXT_TELEMETRY_DISABLED: '1' };
  const { status } = spawnSync(`node_modules/.bin/${program}`, args, { env, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function fingerprint(): string {
  const hash = createHash('sha256').update(process.env.HOOKLAB_BASE_PATH ?? '');
  for (const file of globSync(SOURCES, { ignore: ['public/generated', '**/*.test.*'], dot: true }).sort()) {
    hash.update(`\0${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

const id = fingerprint();
const isCurrent = existsSync(DECLARATIONS) && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === id;

run('tsx', 'lib/build/cli.ts', '--prune');
if (!(isCurrent && process.argv.includes('--if-stale'))) {
  console.log('Building the playground…');
  rmSync(STAMP, { force: true });
  run('tsx', 'lib/build/browser-assets.ts');
  run('next', 'build');
  finishSite('out');
  run('tsx', 'lib/build/declarations.ts');
  writeFileSync(STAMP, id);
}
