import type { Mismatch } from '../scenario/types';
import { indented, type Line, labelled, render } from './text';

/** `runtime` is the version of Claude Code that it was found on. */
type Found = Mismatch & { runtime?: string };

function mismatchLines({ step, key, expected, actual, why, runtime }: Found, hasSteps: boolean): Line[] {
  return [
    [['bold', hasSteps ? `step ${step + 1}, ${key}` : key], runtime ? ` on Claude Code ${runtime}` : ''],
    ...indented([
      ...labelled('expected  ', expected, 'green'),
      ...labelled('actual    ', actual, 'red'),
      ...labelled('why       ', why),
    ]),
  ];
}

/** A reason that several mismatches share is given once. */
export function failureLines(mismatches: Found[]): Line[] {
  const hasSteps = mismatches.some(({ step }) => step > 0);
  return mismatches.flatMap((mismatch, index) => {
    const isRepeated = mismatches.slice(0, index).some(({ why }) => why === mismatch.why);
    return mismatchLines(isRepeated ? { ...mismatch, why: 'as above' } : mismatch, hasSteps);
  });
}

/** Expected, actual and why for each mismatch of a case, as plain text. */
export function formatFailure(result: { mismatches: Mismatch[] }): string {
  return render(failureLines(result.mismatches)).trimEnd();
}
