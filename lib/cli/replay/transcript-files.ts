import { createReadStream, existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { type Recorded, TranscriptError } from '../../replay/recorded';
import type { TranscriptReader } from '../../replay/transcript/read';
import { storedName } from '../../replay/transcript/sessions';
import { systemReason, UsageError } from '../errors';
import { statOf } from '../files';

/** The runtime cuts a longer name here, and adds a hash. */
const LONGEST_NAME = 200;

export interface TranscriptFile {
  path: string;
  bytes: number;
  /** The user named this very file, so it must be a transcript. */
  isNamed: boolean;
}

/** Where Claude Code keeps the sessions of this project and of its worktrees. */
function storedFolders(root: string): string[] {
  const { CLAUDE_CONFIG_DIR: config, CLAUDE_CODE_PROJECT_DIR_NAME: chosen } = process.env;
  const store = join(config || join(homedir(), '.claude'), 'projects');
  const own = (config && chosen) || storedName(root);
  const starts = own.length > LONGEST_NAME ? own.slice(0, LONGEST_NAME) : storedName(`${root}/.claude/worktrees/`);
  const names = (existsSync(store) ? readdirSync(store) : []).filter((name) => name === own || name.startsWith(starts));
  if (names.length > 0) return names.sort().map((name) => join(store, name));
  throw new UsageError(
    `This project has no transcripts in ${join(store, own)}. Give a transcript or a folder of them: hooklab replay PATH`,
  );
}

function filesUnder(folder: string): string[] {
  const found = globSync('**/*.jsonl', {
    cwd: folder,
    dot: true,
    ignore: ['**/node_modules', '**/.git'],
    followSymbolicLinks: false,
  });
  return found.sort().map((name) => join(folder, name));
}

/** A session's file comes before those of its subagents, which lie in a folder of the same name. */
function filesAt(path: string): TranscriptFile[] {
  const described = (each: string) => ({ path: each, bytes: statOf(each).size, isNamed: each === path });
  if (statOf(path).isDirectory()) return filesUnder(path).map(described);
  const subagents = join(path.replace(/\.jsonl$/, ''), 'subagents');
  return [path, ...(existsSync(subagents) ? filesUnder(subagents) : [])].map(described);
}

export function findTranscripts(paths: string[], root: string): TranscriptFile[] {
  const places = paths.length > 0 ? paths : storedFolders(root);
  const files = new Map(places.flatMap(filesAt).map((file) => [file.path, file]));
  if (files.size === 0) throw new UsageError(`There is no transcript (*.jsonl) in ${places.join(', ')}.`);
  return [...files.values()];
}

export interface Reading {
  bytes: number;
  /** Sentences on the files of a folder that were passed over. */
  passedOver: string[];
}

/** Keeps `reading` up to date as it goes. */
export async function* readTranscripts(
  files: TranscriptFile[],
  reader: TranscriptReader,
  reading: Reading,
  signal?: AbortSignal,
): AsyncGenerator<Recorded> {
  async function* chunksOf(path: string) {
    try {
      for await (const chunk of createReadStream(path)) {
        if (signal?.aborted) return;
        reading.bytes += chunk.length;
        yield chunk as Buffer;
      }
    } catch (error) {
      throw new TranscriptError(`Cannot read ${path}: ${systemReason(error)}.`);
    }
  }
  for (const { path, isNamed } of files) {
    try {
      yield* reader.read(path, chunksOf(path));
    } catch (error) {
      if (signal?.aborted) return;
      if (!(error instanceof TranscriptError)) throw error;
      if (isNamed) throw new UsageError(error.message);
      reading.passedOver.push(error.message);
    }
  }
}
