import { bypasses } from './bypasses';
import { denyWithReason } from './deny-with-reason';
import { firstHook } from './first-hook';
import type { Lesson } from './lesson';
import { matchers } from './matchers';
import { noOpinion } from './no-opinion';
import { parallelHooks } from './parallel-hooks';
import { permissions } from './permissions';
import { rewritingInput } from './rewriting-input';
import { shellHooks } from './shell-hooks';
import { sideEffects } from './side-effects';
import { stopLoops } from './stop-loops';
import { testsInCi } from './tests-in-ci';
import { timeouts } from './timeouts';
import { whoSeesWhat } from './who-sees-what';

export const LESSONS: Lesson[] = [
  firstHook,
  matchers,
  denyWithReason,
  noOpinion,
  rewritingInput,
  parallelHooks,
  timeouts,
  sideEffects,
  whoSeesWhat,
  permissions,
  stopLoops,
  shellHooks,
  bypasses,
  testsInCi,
];
