// Only the build and the tests import this, so the examples stay out of the code that diagnoses.
import { BEHAVIOUR_EXAMPLES } from './behaviour';
import { CAUSE_EXAMPLES } from './causes';
import { CONFIGURATION_EXAMPLES } from './configuration';
import type { Example } from './example';
import { PYTHON_EXAMPLES } from './python';
import { TERMINAL_EXAMPLES } from './terminal';

/** By rule id. */
export const DIAGNOSIS_EXAMPLES: Record<string, Example> = {
  ...CONFIGURATION_EXAMPLES,
  ...BEHAVIOUR_EXAMPLES,
  ...CAUSE_EXAMPLES,
  ...PYTHON_EXAMPLES,
  ...TERMINAL_EXAMPLES,
};
