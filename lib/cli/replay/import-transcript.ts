import { createReadStream } from 'node:fs';
import { homedir } from 'node:os';
import { Readable } from 'node:stream';
import { isObject } from '../../protocol/json';
import { type Recorded, TranscriptError } from '../../replay/recorded';
import { sessionCases } from '../../replay/to-cases';
import { parseJson } from '../../replay/transcript/fields';
import { linesOf } from '../../replay/transcript/lines';
import { describeUnread, isTranscriptLine, TranscriptReader } from '../../replay/transcript/read';
import { MAX_SCENARIO_BYTES, megabytes } from '../../scenario/limits';
import type { Scenario } from '../../scenario/types';
import { UsageError } from '../errors';
import { statOf } from '../files';
import { defaultRoot } from '../project/root';
import { projectSetup } from '../project/setup';
import { count } from '../text';
import { findTranscripts, type Reading, readTranscripts } from './transcript-files';

const LINES_TRIED = 20;

/** A file, or text that came on the standard input. */
export type Source = { path: string } | { text: string };

const chunksOf = (source: Source) =>
  'path' in source ? createReadStream(source.path) : Readable.from([Buffer.from(source.text)]);

/** Goes by the first line that is whole. */
export async function holdsTranscript(source: Source): Promise<boolean> {
  if ('path' in source && !statOf(source.path).isFile()) return false;
  let tried = 0;
  try {
    for await (const lines of linesOf(chunksOf(source))) {
      for (const line of lines) {
        const value = typeof line === 'string' && parseJson(line);
        if (isObject(value)) return isTranscriptLine(value);
        if (++tried === LINES_TRIED) return false;
      }
    }
  } catch {
    // The reader of logs says why the file cannot be read.
  }
  return false;
}

/** A subagent's file is read after its session's, and its calls belong where they were made. */
function inOrderOfTime(steps: Recorded[]): Recorded[] {
  const ordered = steps.filter(({ file }) => file === steps[0]?.file);
  for (const each of steps.slice(ordered.length)) {
    const later = ordered.findIndex(
      ({ time, session }) => session === each.session && time && each.time && time > each.time,
    );
    const at = later < 0 ? ordered.length : later;
    // After a reply the turn is over, and a call would never be reached.
    const isAfterReply = 'reply' in (ordered[at - 1]?.step ?? {});
    ordered.splice(isAfterReply ? at - 1 : at, 0, each);
  }
  return ordered;
}

export async function fromTranscript(
  source: Source,
  keepsResults = false,
): Promise<{ scenario: Scenario; notes: string[] }> {
  const root = defaultRoot('.');
  const name = 'path' in source ? source.path : 'stdin';
  const reader = new TranscriptReader({ here: { project: root, home: homedir() }, keepsResults });
  const reading: Reading = { bytes: 0, passedOver: [] };
  const all =
    'path' in source
      ? readTranscripts(findTranscripts([name], root), reader, reading)
      : reader.read(name, chunksOf(source));
  const steps: Recorded[] = [];
  let [turnedDown, characters] = [0, 0];
  try {
    for await (const recorded of all) {
      if (recorded.past.by === 'tool') turnedDown += 1;
      else steps.push(recorded);
      characters += JSON.stringify(recorded.step).length;
      if (characters > MAX_SCENARIO_BYTES)
        throw new UsageError(
          `${name} makes a scenario of more than ${megabytes(MAX_SCENARIO_BYTES)}, which is the limit. \`hooklab replay\` takes any size.`,
        );
    }
  } catch (error) {
    throw error instanceof TranscriptError ? new UsageError(error.message) : error;
  }
  if (steps.length === 0) throw new UsageError(`${name} holds no prompt and no tool call.`);
  const notes = [
    ...reading.passedOver,
    ...reader.unread.map(describeUnread),
    ...(turnedDown > 0 ? [`Left out: ${count(turnedDown, 'call')} that the tool turned down before any hook.`] : []),
    ...(keepsResults
      ? []
      : ['What the tools returned is left out, but for the first line of an error. --results keeps it.']),
  ];
  const cases = sessionCases(inOrderOfTime(steps));
  return { scenario: { version: 1, name: 'Recorded session', ...projectSetup(root, {}), cases }, notes };
}
