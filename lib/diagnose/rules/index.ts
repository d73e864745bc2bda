import type { Rule } from '../rule';
import { ANSWER_RULES } from './answers';
import { CALLBACK_RULES } from './callbacks';
import { CAN_USE_TOOL_RULES } from './can-use-tool';
import { COMBINING_RULES } from './combining';
import { COMMAND_LINE_RULES } from './command-lines';
import { CONDITION_RULES } from './conditions';
import { DROPPED_RULES } from './dropped';
import { ELSEWHERE_RULES } from './elsewhere';
import { FAILED_CALL_RULES } from './failed-calls';
import { FAILURE_RULES } from './failures';
import { FIELD_RULES } from './fields';
import { GUARD_RULES } from './guards';
import { HANDLER_RULES } from './handlers';
import { HOME_PATH_RULES } from './home-paths';
import { INPUT_RULES } from './input';
import { LOST_TEXT_RULES } from './lost-text';
import { MATCHER_RULES } from './matchers';
import { PERMISSION_RULES } from './permissions';
import { PLUGIN_SERVER_RULES } from './plugin-servers';
import { PYTHON_RULES } from './python';
import { REASON_RULES } from './reasons';
import { RELATIVE_PATH_RULES } from './relative-paths';
import { STDOUT_RULES } from './stdout';
import { STOP_RULES } from './stop';
import { TERMINAL_RULES } from './terminal';
import { TIMEOUT_RULES } from './timeouts';
import { TOOL_NAME_RULES } from './tool-names';
import { VARIABLE_RULES } from './variables';
import { VERSION_RULES } from './versions';

export const RULES: Rule[] = [
  ...DROPPED_RULES,
  ...MATCHER_RULES,
  ...CONDITION_RULES,
  ...HANDLER_RULES,
  ...TIMEOUT_RULES,
  ...COMMAND_LINE_RULES,
  ...RELATIVE_PATH_RULES,
  ...ELSEWHERE_RULES,
  ...HOME_PATH_RULES,
  ...INPUT_RULES,
  ...VARIABLE_RULES,
  ...FIELD_RULES,
  ...TOOL_NAME_RULES,
  ...PLUGIN_SERVER_RULES,
  ...FAILED_CALL_RULES,
  ...GUARD_RULES,
  ...STOP_RULES,
  ...CALLBACK_RULES,
  ...PYTHON_RULES,
  ...CAN_USE_TOOL_RULES,
  ...ANSWER_RULES,
  ...STDOUT_RULES,
  ...REASON_RULES,
  ...LOST_TEXT_RULES,
  ...FAILURE_RULES,
  ...COMBINING_RULES,
  ...PERMISSION_RULES,
  ...VERSION_RULES,
  ...TERMINAL_RULES,
];
