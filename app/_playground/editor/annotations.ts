import type { SourceLocation } from '@/lib/config/types';
import type { Diagnosis } from '@/lib/diagnose/types';
import { type CaseTrace, type HookRun, hookPhases, type Tone } from '@/lib/engine/trace';
import { formatTime } from '../../_trace/timeline/format-time';

export interface InlineResult {
  location: SourceLocation;
  text: string;
  tone: Tone;
}

export interface Marker {
  location: SourceLocation;
  severity: Diagnosis['severity'];
  message: string;
  rule?: string;
}

/** A marker is plain text, so it cannot set code apart. */
const plain = (text: string) => text.replace(/`([^`]+)`/g, '$1');

function runsOf(trace: CaseTrace): HookRun[] {
  return trace.steps.flatMap(hookPhases).flatMap((phase) => phase.runs);
}

/** The last result of the hooks on each line. */
export function inlineResults(trace: CaseTrace): InlineResult[] {
  const byPlace = new Map<string, InlineResult>();
  for (const { hook, summary, tone, startMs, endMs } of runsOf(trace)) {
    const { location } = hook.origin;
    if (!location) continue;
    const text = `${summary} · ${formatTime(endMs - startMs)}`;
    byPlace.set(`${location.file}:${location.line}:${hook.signature}`, { location, text, tone });
  }
  return [...byPlace.values()];
}

/** The diagnoses, and whatever the code threw. */
export function markersOf(trace: CaseTrace, diagnoses: Diagnosis[]): Marker[] {
  const thrown = runsOf(trace).map(({ reply }) => (reply.kind === 'threw' ? reply.error : undefined));
  const errors = [trace.error, ...thrown].flatMap((error): Marker[] =>
    error?.location ? [{ location: error.location, severity: 'error', message: plain(error.message) }] : [],
  );
  const diagnosed = diagnoses.flatMap(({ location, severity, message, cure, rule }): Marker[] =>
    location ? [{ location, severity, rule, message: plain(`${message}\n${cure}`) }] : [],
  );
  return [...errors, ...diagnosed];
}
