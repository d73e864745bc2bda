import { commandHook, type Example, script, spoil } from './example';

const ASKS = script(
  "[[ $(jq -r '.tool_input.command') == *--force* ]] || exit 0",
  `echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"A force push needs a second look."}}'`,
);

export const TERMINAL_EXAMPLES: Record<string, Example> = {
  'differs-in-terminal': spoil(commandHook({ script: ASKS }), ['"ask"', '"defer"']),
};
