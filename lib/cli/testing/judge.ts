import { createContext, runInContext } from 'node:vm';
import type { CaseTrace } from '../../engine/trace';
import { checkCase, expectsNothing } from '../../scenario/check';
import type { CaseResult, Expectation, PlannedCase } from '../../scenario/types';
import type { TestFlags } from '../options';

const PATTERN_LIMIT_S = 2;
let context: object | undefined;

function hasPatterns({ model, user, files = {} }: Expectation = {}): boolean {
  const texts = [model, user, ...Object.values(files)];
  return texts.some((text) => typeof text === 'object' && (text.matches ?? text.notMatches));
}

function failure({ name }: PlannedCase, trace: CaseTrace, expected: string, actual: string, why: string): CaseResult {
  return { name, status: 'failed', mismatches: [{ step: 0, key: 'run', expected, actual, why }], warnings: [], trace };
}

/** Only `vm` can stop a regular expression that backtracks without end. Not even Ctrl-C would be heard. */
function checkInTime(planned: PlannedCase, trace: CaseTrace, flags: TestFlags): CaseResult {
  const check = () => checkCase(planned, trace, flags);
  if (!planned.expectations.some(hasPatterns)) return check();
  try {
    context ??= createContext();
    return runInContext('check()', Object.assign(context, { check }), { timeout: PATTERN_LIMIT_S * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const why = 'A pattern such as `(a+)+` backtracks without end. Take the inner repeat out.';
    return failure(planned, trace, 'patterns that can be tested', `no answer in ${PATTERN_LIMIT_S} s`, why);
  }
}

export function judge(planned: PlannedCase, trace: CaseTrace, flags: TestFlags): CaseResult {
  const result = checkInTime(planned, trace, flags);
  // Only `--update` lets such a case get this far.
  if (!flags.update || result.status === 'failed' || !expectsNothing(planned)) return result;
  const why = 'The rows of a table must all be run and have the same outcome, and a case must not come from an alias.';
  return failure(planned, trace, 'an expectation', 'none could be written', why);
}
