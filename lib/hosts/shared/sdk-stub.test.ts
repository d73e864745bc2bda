import * as sdk from '@anthropic-ai/claude-agent-sdk';
import { expect, test } from 'vitest';
import { createSdkStub } from './sdk-stub';

const kinds = (module) => Object.fromEntries(Object.entries(module).map(([name, value]) => [name, typeof value]));

test('a program may import any export of the SDK', () => {
  expect(kinds(createSdkStub().exports)).toEqual(kinds(sdk));
});

test.for(['BUILTIN_TOOL_NAMES', 'LEGACY_TOOL_NAME_ALIASES', 'EXIT_REASONS', 'SYSTEM_PROMPT_DYNAMIC_BOUNDARY'])(
  '%s, from which options can be built, has its real value',
  (name) => expect(createSdkStub().exports[name]).toEqual({ ...sdk }[name]),
);

test('a claim adds its options to those of the spare process', async () => {
  const { exports, queried } = createSdkStub();
  const spare = await exports.prewarm({ options: { tools: ['Read'], permissionMode: 'plan' } });
  spare.claim({ prompt: 'go', options: { permissionMode: 'dontAsk' } });
  expect(await queried).toEqual({ options: { tools: ['Read'], permissionMode: 'dontAsk' } });
});

test('settings that the program asks for are made up, and it is said', async () => {
  const { exports, assumed } = createSdkStub();
  await exports.listSessions();
  expect(assumed).toEqual([]);
  await exports.resolveSettings();
  expect(assumed).toEqual([expect.stringContaining('resolveSettings')]);
});
