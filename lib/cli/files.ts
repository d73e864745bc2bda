import { existsSync, mkdirSync, readFileSync, type Stats, statSync, writeFileSync } from 'node:fs';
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

/** Makes the file's folders. With the flag `wx` it overwrites nothing. */
export function writeText(path: string, text: string, flag: 'w' | 'wx' = 'w'): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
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
