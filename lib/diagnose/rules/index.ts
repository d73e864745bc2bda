import type { Rule } from '../rule';
import { ANSWER_RULES } from './answers';
import { COMBINING_RULES } from './combining';
import { COMMAND_LINE_RULES } from './command-lines';
import { CONDITION_RULES } from './conditions';
import { DROPPED_RULES } from './dropped';
import { FAILURE_RULES } from './failures';
import { HANDLER_RULES } from './handlers';
import { MATCHER_RULES } from './matchers';
import { PERMISSION_RULES } from './permissions';
import { SCRIPT_RULES } from './scripts';

export const RULES: Rule[] = [
  ...DROPPED_RULES,
  ...MATCHER_RULES,
  ...CONDITION_RULES,
  ...HANDLER_RULES,
  ...COMMAND_LINE_RULES,
  ...SCRIPT_RULES,
  ...ANSWER_RULES,
  ...FAILURE_RULES,
  ...COMBINING_RULES,
  ...PERMISSION_RULES,
];
