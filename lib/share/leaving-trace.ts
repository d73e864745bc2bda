import type { CaseTrace, StepTrace } from '../engine/trace';
import { isObject } from '../protocol/json';
import type { Expectation } from '../scenario/types';
import type { Secrets } from './secrets';
import { isHarmless, isPersonalFile, isSecretFile, LEFT_OUT } from './withhold';

export interface Leaving {
  secrets: Secrets;
  /** The project is a folder on disk or a copy of one, and not the scenario's own `files`. */
  isOnDisk: boolean;
  expectations: (Expectation | undefined)[];
  /** What the files that go with the trace leave out. */
  notes: string[];
}

const NOTE = `"${LEFT_OUT}" stands for a value that may be a secret, and personal hooks and rules are named by their place.`;

/** Values too short to be looked for in other text are still withheld where they are listed. */
export function withoutListedValues(trace: CaseTrace, { isPublic }: Secrets): CaseTrace {
  const mayStay = (value: string) => isHarmless(value) || isPublic(value);
  const blanked = (values: object) =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, mayStay(String(value)) ? value : LEFT_OUT]),
    );
  return JSON.parse(JSON.stringify(trace), (key, part) =>
    (key === 'env' || key === 'headers') && isObject(part) ? blanked(part) : part,
  );
}

/** A file's text stays only where the step says something of it. */
function withoutFileTexts(step: StepTrace, expectation: Expectation | undefined): void {
  const isPrivate = (name: string) => isSecretFile(name) || isPersonalFile(name);
  for (const [name, text] of Object.entries(step.files ?? {})) {
    const isCompared = typeof (expectation?.files?.[name] ?? true) !== 'boolean';
    if (step.files && text !== null && (isPrivate(name) || !isCompared)) step.files[name] = LEFT_OUT;
  }
  for (const change of step.changes?.filter(({ path }) => isPrivate(path)) ?? []) {
    Object.assign(change, { before: change.before && LEFT_OUT, after: LEFT_OUT });
  }
}

/** A trace as it may be saved and uploaded. Its first step says what is missing from it. */
export function leavingTrace(trace: CaseTrace, { secrets, isOnDisk, expectations, notes }: Leaving): CaseTrace {
  const leaving = secrets.hide(withoutListedValues(trace, secrets));
  if (isOnDisk) for (const [index, step] of leaving.steps.entries()) withoutFileTexts(step, expectations[index]);
  const said = JSON.stringify(leaving) === JSON.stringify(trace) ? notes : [NOTE, ...notes];
  const [first] = leaving.steps;
  if (first && said.length > 0) first.warnings = [...(first.warnings ?? []), `In this saved trace: ${said.join(' ')}`];
  return leaving;
}
