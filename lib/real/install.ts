// Installs a version of the Agent SDK into a cache, with the user's own npm.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startJanitor } from '../hosts/node/janitor';
import { SDK_PACKAGE } from '../hosts/shared/sdk-stub';
import { CannotRun } from './errors';
import { findSdk } from './runtime';
import type { Runtime } from './types';

export function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hooklab/runtimes');
}

async function npm(args: string[], signal: AbortSignal): Promise<string> {
  const running = promisify(execFile)('npm', args, { signal, killSignal: 'SIGKILL' });
  try {
    return (await running).stdout.trim();
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    throw new CannotRun(`\`npm ${args.slice(0, 2).join(' ')}\` failed.\n${(stderr || message).trim()}`);
  }
}

/** Claude Code 2.1.N comes with the SDK 0.2.N and, from here on, 0.3.N. */
const FIRST_OF_0_3 = 142;

async function sdkVersion(wanted: string, signal: AbortSignal): Promise<string> {
  const patch = /^2\.1\.(\d+)$/.exec(wanted)?.[1];
  if (patch) return `0.${Number(patch) < FIRST_OF_0_3 ? 2 : 3}.${patch}`;
  if (wanted !== 'latest') return wanted;
  const version = await npm(['view', `${SDK_PACKAGE}@latest`, 'version'], signal);
  if (/^\d[\w.-]*$/.test(version)) return version;
  throw new CannotRun(`npm gives no latest version of ${SDK_PACKAGE}. Name a version.`);
}

/** Node would also find one in a folder above. */
const cached = (folder: string) =>
  existsSync(join(folder, 'node_modules', SDK_PACKAGE)) ? findSdk(folder) : undefined;

/** `announce` is called before anything is downloaded. Throws `CannotRun`. */
export async function installRuntime(
  wanted: string,
  announce: (text: string) => void,
  signal: AbortSignal,
): Promise<Runtime> {
  const version = await sdkVersion(wanted, signal);
  const folder = join(cacheFolder(), version);
  const known = cached(folder);
  if (known) return { sdk: known };

  announce(`Installing ${SDK_PACKAGE}@${version} into ${folder} with npm. Anthropic's terms apply to it.`);
  // It gets its name only once it is whole, so an install that was cut short is never used.
  const draft = makeDraft();
  const janitor = startJanitor(draft);
  try {
    const flags = [
      '--prefix',
      draft,
      '--ignore-scripts',
      '--include=optional',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ];
    await npm(['install', `${SDK_PACKAGE}@${version}`, ...flags], signal);
    // Another run may have been quicker.
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    await janitor.finish();
  }
  const sdk = cached(folder);
  if (!sdk) throw new CannotRun(`${folder} does not hold ${SDK_PACKAGE}. Remove that folder, and run this again.`);
  return { sdk };
}

function makeDraft(): string {
  try {
    mkdirSync(cacheFolder(), { recursive: true });
    return mkdtempSync(join(cacheFolder(), 'installing-'));
  } catch (error) {
    throw new CannotRun(
      `The cache cannot be written: ${(error as Error).message}. Set XDG_CACHE_HOME to a folder of yours.`,
    );
  }
}
