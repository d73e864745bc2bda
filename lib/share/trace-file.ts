import * as v from 'valibot';
import { type CaseTrace, TRACE_VERSION } from '../engine/trace';
import { isObject } from '../protocol/json';
import { megabytes, pastLimit } from '../scenario/limits';
import { LinkError } from './error';
import { parseSnapshot } from './snapshot';
import { traceSchema } from './trace-schema';
import type { Snapshot, TraceFile } from './types';

export const MAX_TRACE_FILE_BYTES = 32 * 1024 * 1024;

const traceFileSchema = v.object({ version: v.literal(1), name: v.string(), trace: traceSchema });

export function toTraceFile(name: string, snapshot: Snapshot, trace: CaseTrace): TraceFile {
  return { format: 'hooklab-trace', version: 1, name, snapshot, trace };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new LinkError('corrupt', 'This trace file is not valid JSON. It may have been cut off.');
  }
}

/** Throws a LinkError. */
export function parseTraceFile(text: string): TraceFile {
  if (text.length > MAX_TRACE_FILE_BYTES) {
    throw new LinkError(
      'too-large',
      `This trace file is larger than ${megabytes(MAX_TRACE_FILE_BYTES)}, which is the limit.`,
    );
  }
  const json = parseJson(text);
  if (!isObject(json) || json.format !== 'hooklab-trace') {
    throw new LinkError('not-a-link', 'This is not a trace file. `hooklab test --traces FOLDER` writes those.');
  }
  if (Number(json.version) > 1 || (isObject(json.trace) && Number(json.trace.version) > TRACE_VERSION)) {
    throw new LinkError(
      'newer-version',
      'This trace was written by a newer version of Hooklab. Update Hooklab to open it.',
    );
  }
  const limit = pastLimit(json);
  if (limit) throw new LinkError('too-large', `This trace file ${limit}.`);
  const { issues } = v.safeParse(traceFileSchema, json, { abortEarly: true });
  if (issues) throw new LinkError('corrupt', `This trace file is damaged at \`${v.getDotPath(issues[0])}\`.`);
  return toTraceFile(json.name as string, parseSnapshot(json.snapshot), json.trace as CaseTrace);
}
