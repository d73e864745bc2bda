import { type HookPhase, hookPhases } from '@/lib/engine/trace';
import { isObject } from '@/lib/protocol/json';
import type { CaseResult } from '@/lib/scenario/types';

const BRIEF_MS = 100;

function rewritesAgree({ runs }: HookPhase): boolean {
  const rewrites = runs.flatMap(({ output }) => {
    const specific = output?.hookSpecificOutput;
    return isObject(specific) && isObject(specific.updatedInput) ? [specific.updatedInput] : [];
  });
  return new Set(rewrites.map((input) => JSON.stringify(Object.entries(input).sort()))).size <= 1;
}

/** What a lesson can ask for that a scenario cannot expect. Each must hold in every phase of every check. */
const DEMANDS = {
  'no-waiting': {
    name: 'Claude does not wait for the log server',
    holds: ({ startMs, endMs }: HookPhase) => endMs - startMs < BRIEF_MS,
  },
  'no-race': { name: 'It does not matter which hook finishes last', holds: rewritesAgree },
  'whole-server': {
    name: 'Tools that the server gains later are covered',
    holds: ({ subject, matches }: HookPhase) =>
      !subject?.value.startsWith('mcp__') || !matches.some(({ matched, reading }) => matched && reading === 'names'),
  },
};

export type Demand = keyof typeof DEMANDS;

export interface Goal {
  name: string;
  /** Absent where nothing has been run. */
  met?: boolean;
}

/** A lesson's checks and its demand, each with what the results say of it. */
export function goalsOf(lesson: { checks: { name: string }[]; demand?: Demand }, results: CaseResult[] = []): Goal[] {
  const goals = lesson.checks.map(({ name }, index) => ({
    name,
    met: results[index] && results[index].status === 'passed',
  }));
  if (!lesson.demand) return goals;
  const { name, holds } = DEMANDS[lesson.demand];
  const phases = results.flatMap(({ trace }) => trace.steps.flatMap(hookPhases));
  return [...goals, { name, met: phases.length > 0 ? phases.every(holds) : undefined }];
}
