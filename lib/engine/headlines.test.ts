import { expect, test } from 'vitest';
import { scriptedRunner } from '@/e2e/scripted-host';

const LIST = { tool: 'Bash', input: { command: 'ls' } };
const silent = () => ({});
const warn = () => ({ systemMessage: 'Careful' });
const block = () => ({ decision: 'block', reason: 'Lint failed' });
const inform = ({ hook_event_name }) => ({
  hookSpecificOutput: { hookEventName: hook_event_name, additionalContext: 'On main' },
});

test.each([
  ['UserPromptSubmit', [silent, inform, () => ({})], /^`inform` gave `additionalContext`$/],
  ['UserPromptSubmit', [inform, warn], /^`inform` gave `additionalContext`, and `warn` gave `systemMessage`$/],
  ['UserPromptSubmit', [inform, (input) => inform(input), silent], /^2 hooks gave `additionalContext`$/],
  ['PostToolUse', [block], /^`block` /],
  ['PostToolUse', [inform], /^`inform` then gave Claude feedback on PostToolUse$/],
  ['PostToolBatch', [inform], /^`inform` then gave Claude feedback on PostToolBatch$/],
  ['PostToolUse', [silent], /^no hook checked it first, /],
])('the headline names what hooks on %s did: %#', async (event, hooks, cause) => {
  const runner = scriptedRunner({ options: () => ({ hooks: { [event]: [{ hooks }] } }) });
  const { steps } = await runner.run({ project: { files: {} }, steps: [event.includes('Tool') ? LIST : { event }] });
  expect(steps[0].verdict.cause).toMatch(cause);
});
