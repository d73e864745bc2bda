import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { SourceLocation } from '../config/types';
import { megabytes } from '../scenario/limits';
import { systemReason, UsageError } from './errors';

/** A path as reports show it: from the current folder. */
export function shownPath(path: string): string {
  return relative('.', path) || '.';
}

/** A place in a project, with its path from the current folder. */
export function fromHere(location: SourceLocation, root: string): SourceLocation {
  return location.file.startsWith('~/') ? location : { ...location, file: shownPath(resolve(root, location.file)) };
}

export function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${systemReason(error)}.`);
  }
}

function decode(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new UsageError(`${name} is not UTF-8 text. Save it with the encoding UTF-8.`);
  }
}

function tooLarge(name: string, maxBytes: number): UsageError {
  return new UsageError(`${name} is larger than ${megabytes(maxBytes)}, which is the limit.`);
}

/** A regular file's text, with its BOM if it has one. */
export function readText(path: string, maxBytes: number): string {
  const stats = statOf(path);
  if (!stats.isFile()) throw new UsageError(`Cannot read ${path}: it is not a regular file.`);
  if (stats.size > maxBytes) throw tooLarge(path, maxBytes);
  try {
    return decode(readFileSync(path), path);
  } catch (error) {
    throw error instanceof UsageError ? error : new UsageError(`Cannot read ${path}: ${systemReason(error)}.`);
  }
}

export async function readStdin(maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge('The standard input', maxBytes);
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks), 'The standard input');
}

/** Node's own `recursive` never ends where a folder cannot be made although its parent exists, as under /proc. */
function makeFolders(folder: string): void {
  if (existsSync(folder)) return;
  makeFolders(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another shard may have been quicker.
    if (!existsSync(folder)) throw error;
  }
}

/** Gives a file another text, whole or not at all. A link stays a link, and the file keeps its mode. */
export function replaceText(path: string, text: string): void {
  const target = realpathSync(path);
  const draft = `${target}.${process.pid}.new`;
  try {
    accessSync(target, constants.W_OK);
    writeFileSync(draft, text);
    chmodSync(draft, statSync(target).mode);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new UsageError(`Cannot write ${path}: ${systemReason(error)}. It is unchanged.`);
  }
}

/** Makes the file's folders. With the flag `wx` it overwrites nothing. */
export function writeText(path: string, text: string, flag: 'w' | 'wx' = 'w'): void {
  try {
    makeFolders(dirname(resolve(path)));
    writeFileSync(path, text, { flag });
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${systemReason(error)}.`);
  }
}

/** The nearest folder, from `start` upward, that holds one of these paths. */
export function findUp(start: string, markers: string[]): string | undefined {
  const folder = resolve(start);
  if (markers.some((marker) => existsSync(join(folder, marker)))) return folder;
  return dirname(folder) === folder ? undefined : findUp(dirname(folder), markers);
}
