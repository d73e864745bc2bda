import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOOK_EVENTS as SDK_EVENTS } from '@anthropic-ai/claude-agent-sdk';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';
import { HOOK_EVENTS, SDK_VERSION } from '../names';

const SDK = '@anthropic-ai/claude-agent-sdk';
const textOf = (path: string) => readFileSync(join(import.meta.dirname, path), 'utf8');
const exported = (text: string) => [...text.matchAll(/^export (?:type|interface) (\w+)/gm)].map((match) => match[1]);
const isHookType = (name: string) => /Hook/.test(name) && !name.startsWith('SDK');

// Assignability alone would overlook a missing optional field, so both sides are also compared with none optional.
const PRELUDE = `
import type * as Real from '${SDK}';
import type * as RealTools from '${SDK}/sdk-tools';
import type * as Ours from './sdk';
import type * as OurTools from './sdk-tools';
import type { EVENT_INPUTS, COMMON_INPUT } from '../inputs';
import type { SPECIFIC_OUTPUTS, COMMON_OUTPUT } from '../outputs';
import type { HandlerType, PermissionMode } from '../names';
type Full<T> = T extends Function ? T : T extends object ? { [K in keyof T]-?: Full<T[K]> } : T;
type Same<A, B> = [A, B, Full<A>, Full<B>] extends [B, A, Full<B>, Full<A>] ? true : false;
type Handler = NonNullable<Real.Settings['hooks']>[string][number]['hooks'][number];
type Specific = NonNullable<Real.SyncHookJSONOutput['hookSpecificOutput']>;
type Keys<T> = T extends unknown ? keyof T : never;`;

const realHookTypes = [
  ...textOf(`../../../node_modules/${SDK}/sdk.d.ts`).matchAll(/^export declare (?:type|interface) (\w+)/gm),
]
  .map((match) => match[1])
  .filter(isHookType);

const PAIRS = [
  ...realHookTypes.map((name) => [`Real.${name}`, `Ours.${name}`]),
  ...exported(textOf('sdk-tools.ts')).map((name) => [`RealTools.${name}`, `OurTools.${name}`]),
  ['keyof Real.Options', 'keyof Ours.Options'],
  [`Handler['type']`, 'HandlerType'],
  ['Real.PermissionMode', 'PermissionMode'],
  ['keyof Real.SyncHookJSONOutput', `keyof typeof COMMON_OUTPUT | 'hookSpecificOutput'`],
  [`Specific['hookEventName']`, 'keyof typeof SPECIFIC_OUTPUTS'],
  ['Keys<Specific>', `Keys<(typeof SPECIFIC_OUTPUTS)[keyof typeof SPECIFIC_OUTPUTS]> | 'hookEventName'`],
  ...HOOK_EVENTS.map((event) => [
    `keyof Real.${event}HookInput`,
    `keyof typeof COMMON_INPUT | keyof typeof EVENT_INPUTS.${event} | 'hook_event_name'`,
  ]),
];

const PROGRAM = `
import { query, tool, createSdkMcpServer, HookCallback, PreToolUseHookInput } from './sdk';
const guard: HookCallback = async (input, toolUseID, { signal }) => {
  const { tool_input, hook_event_name } = input as PreToolUseHookInput;
  if (!(tool_input as Record<string, unknown>).file_path) return { async: true, asyncTimeout: 1000 };
  return { hookSpecificOutput: { hookEventName: hook_event_name, permissionDecision: 'deny' } };
};
const add = tool('add', 'Adds', {}, async () => ({ content: [{ type: 'text', text: 'ok' }] }));
for await (const message of query({
  prompt: 'go',
  options: {
    mcpServers: { notes: createSdkMcpServer({ name: 'notes', tools: [add] }) },
    systemPrompt: { type: 'preset', preset: 'claude_code' },
    hooks: { PreToolUse: [{ matcher: 'Write|Edit', hooks: [guard] }] },
  },
})) {
  if (message.type === 'result' && message.subtype === 'success') console.log(message.result.trim());
  if (message.type === 'system' && message.subtype === 'init') console.log(message.tools.join());
  if (message.type === 'assistant') for (const block of message.message.content) if ('text' in block) console.log(block.text);
}`;

const compare = (pairs: string[][]) =>
  [PRELUDE, ...pairs.map(([real, ours]) => `true satisfies Same<${real}, ${ours}>;`)].join('\n');

const SOURCES = {
  equal: compare(PAIRS),
  unequal: compare([['Real.StopHookInput', `Omit<Ours.StopHookInput, 'session_crons'>`]]),
  program: PROGRAM,
};
const pathOf = (name: string) => join(import.meta.dirname, `${name}.virtual.ts`);
let program: ts.Program;

beforeAll(() => {
  const options = {
    strict: true,
    skipLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const sources = new Map(Object.entries(SOURCES).map(([name, text]) => [pathOf(name), text]));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources.get(path) ?? ts.sys.readFile(path);
  program = ts.createProgram([...sources.keys()], options, host);
});

function linesWithErrors(name: keyof typeof SOURCES) {
  const file = program.getSourceFile(pathOf(name));
  const lines = SOURCES[name].split('\n');
  return program
    .getSemanticDiagnostics(file)
    .map((error) => lines[file.getLineAndCharacterOfPosition(error.start).line]);
}

test('the installed SDK is the recorded one, and has our list of events', () => {
  expect(JSON.parse(textOf(`../../../node_modules/${SDK}/package.json`)).version).toBe(SDK_VERSION);
  expect([...HOOK_EVENTS].sort()).toEqual([...SDK_EVENTS].sort());
});

test("our hook types, tool inputs, handler types and schemas equal the SDK's", () => {
  expect(realHookTypes.length).toBeGreaterThan(HOOK_EVENTS.length);
  expect(linesWithErrors('equal')).toEqual([]);
});

test('the comparison notices a missing optional field', () => {
  expect(linesWithErrors('unequal')).toEqual([expect.stringContaining('session_crons')]);
});

test('a whole SDK program type-checks against our declarations', () => {
  expect(linesWithErrors('program')).toEqual([]);
});
