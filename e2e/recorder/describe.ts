// Turns a step's stretch of the journal into its `expect` and `notes`.

import { type Step, toolUses } from '@/lib/engine/job';
import type { Surface } from '@/lib/protocol/names';
import type { Entry, Observation } from '@/lib/real/types';
import type { Expectation } from '@/lib/scenario/types';
import type { RecordedStep, RecorderJob } from './types';

/** The `MARK_` words in a case's hooks, which show where their text ends up. */
export function tracersOf(job: RecorderJob): string[] {
  const tracers = [...new Set(JSON.stringify([job.files, job.mocks]).match(/MARK_[A-Z0-9]+/g))].sort();
  const clash = tracers.find((tracer, index) => tracers[index + 1]?.startsWith(tracer));
  if (clash) throw new Error(`${clash} is the start of another tracer`);
  return tracers;
}

function stringsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
}

function shownToUser({ kind, message, reason }: Entry): string[] {
  if (kind === 'ask') return stringsIn(reason);
  const isNotice = message?.type === 'system' && !/^(hook|task)_/.test(String(message.subtype));
  return isNotice ? stringsIn(message) : [];
}

function isAboutHooks(line: string): boolean {
  return line.includes('MARK_') || (/\bhooks?\b/i.test(line) && line.length < 240 && !line.startsWith('- '));
}

function excerpts(texts: string[]): string[] {
  return texts.map((text) => text.split('\n').filter(isAboutHooks).join('\n').slice(0, 400)).filter(Boolean);
}

function withoutEmpty(lists: Record<string, string[]>): Record<string, string[]> | undefined {
  const kept = Object.entries(lists).filter(([, list]) => list.length > 0);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

export function describeStep(
  { entries, calls = [], ...facts }: Observation,
  step: Step,
  tracers: string[],
  surface?: Surface,
): RecordedStep {
  for (const [index, { error }] of toolUses(step).entries()) {
    const seen = calls[index];
    if (seen?.outcome !== 'proceeded' || (seen.error === undefined) === (error === undefined)) continue;
    throw new Error(`a step has \`error\` exactly when its tool fails: ${seen.error}`);
  }
  const batch =
    'batch' in step ? calls.map(({ outcome, asked, toolInput }) => ({ outcome, asked, toolInput })) : undefined;
  const toModel = entries.flatMap((entry) => stringsIn(entry.fresh));
  const toUser = entries.flatMap(shownToUser);
  const sorted = (texts: string[]) => {
    const includes = tracers.filter((tracer) => texts.some((text) => text.includes(tracer)));
    return { includes, excludes: tracers.filter((tracer) => !includes.includes(tracer)) };
  };
  const shown = sorted(toUser);
  const expect: Expectation = {
    ...facts,
    hooks: entries.flatMap((entry) => (entry.kind === 'hook' ? String(entry.name) : [])).sort(),
    model: withoutEmpty(sorted(toModel)),
    // An SDK's host may show more than its notices, so only a screen tells what is hidden from the user.
    user: withoutEmpty(surface === 'terminal' ? shown : { includes: shown.includes }),
  };
  return { expect, batch, notes: withoutEmpty({ model: excerpts(toModel), user: excerpts(toUser) }) };
}
