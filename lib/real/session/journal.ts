import { appendFileSync, readFileSync } from 'node:fs';
import { isObject, type JsonObject } from '../../protocol/json';
import type { Entry, RuntimeMessage } from '../types';

/** Scripts, MCP servers and the session append to one file, so it holds everything in order. */
export class Journal {
  constructor(readonly path: string) {
    appendFileSync(path, '');
  }

  note(entry: Entry): void {
    appendFileSync(this.path, `${JSON.stringify({ ms: Math.round(performance.now()), ...entry })}\n`);
  }

  read(): Entry[] {
    const lines = readFileSync(this.path, 'utf8').split('\n');
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }
}

export const isRequest = (entry: Entry) => entry.kind === 'request';
export const wasAsked = (entries: Entry[]) => entries.some((entry) => entry.kind === 'ask');
export const sinceBegin = (log: Entry[]) => log.slice(log.findIndex((entry) => entry.kind === 'begin') + 1);

function requestIndex(log: Entry[], request: number): number | undefined {
  const entry = log.filter(isRequest)[request];
  return entry && log.indexOf(entry);
}

/** The log up to and including a request (counted from 0), or all of it. */
export function throughRequest(log: Entry[], request: number): Entry[] {
  return log.slice(0, (requestIndex(log, request) ?? log.length) + 1);
}

/** The log from one request (counted from 0) to the next, and how the tool call in between ended. */
export function afterRequest(log: Entry[], request: number) {
  const start = requestIndex(log, request);
  if (start === undefined) throw new Error(`the model's request ${request + 1} never came`);
  const entries = throughRequest(log, request + 1).slice(start + 1);
  const result = entries.find(({ message }) => message?.type === 'user' && 'tool_use_result' in message)?.message;
  const response = result?.tool_use_result;
  return {
    entries,
    halted: !entries.some(isRequest),
    failed: Boolean(blocksOf(result)[0]?.is_error),
    response,
    /** The response's fields, where it is an object. */
    fields: isObject(response) ? response : {},
  };
}

export function blocksOf(message: RuntimeMessage | undefined): JsonObject[] {
  const content = message?.message?.content;
  return Array.isArray(content) ? content : [];
}

/** An entry that counts as text shown to the user. */
export function notice(text: unknown): Entry {
  return { kind: 'message', message: { type: 'system', subtype: 'shown', text } };
}

/** What a slash command prints arrives as a made-up user or assistant message. The user sees it, so it is a notice. */
export function withCommandOutput(entries: Entry[]): Entry[] {
  return entries.map((entry) => {
    const printed = entry.message?.local_command_run || entry.message?.message?.model === '<synthetic>';
    return printed ? notice(entry.message?.message?.content) : entry;
  });
}

/** Throws unless a watched event came exactly once with these fields. */
export function assertFired(entries: Entry[], fields: JsonObject): void {
  const inputs = entries.filter((entry) => entry.kind === 'watch').map((entry) => entry.input);
  const hits = inputs.filter((input) => Object.entries(fields).every(([key, value]) => input?.[key] === value));
  if (hits.length !== 1) throw new Error(`wanted one event with ${JSON.stringify(fields)}, saw ${hits.length}`);
}

export function versionIn(log: Entry[]): string | undefined {
  return log.find(({ message }) => message?.claude_code_version)?.message?.claude_code_version;
}
