import type { Step } from '../../engine/job';
import type { JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import type { Scenario, Setup } from '../../scenario/types';

/** As much of the playground's snapshot as an example needs. */
interface Snapshot {
  scenario: Scenario;
  step: Step;
  before?: Step[];
}

export type Files = Record<string, string>;

/** A project that makes a rule's mistake, and the same with the mistake mended. */
export interface Example {
  mistake: Snapshot;
  twin: Snapshot;
}

export const SETTINGS = '.claude/settings.json';
export const SCRIPT = '.claude/hooks/guard.sh';
export const MODULE = 'hooks.ts';

export const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
export const bash = (command: string): Step => ({ tool: 'Bash', input: { command } });
export const FORCE_PUSH = bash('git push --force');
export const WRITE_ENV: Step = { tool: 'Write', input: { file_path: '.env', content: 'TOKEN=1\n' } };

export const handler = (more: JsonObject = {}) => ({
  type: 'command',
  command: `"$CLAUDE_PROJECT_DIR"/${SCRIPT}`,
  ...more,
});

export const GUARD = `#!/bin/bash
command=$(jq -r '.tool_input.command')
if [[ $command == *--force* ]]; then
  echo 'Force pushes are not allowed.' >&2
  exit 2
fi
`;
export const LOGGER = '#!/bin/bash\ncat >> "$CLAUDE_PROJECT_DIR/hooks.log"\n';

interface CommandHook {
  event?: HookEvent;
  matcher?: string;
  handler?: JsonObject;
  script?: string;
  settings?: JsonObject;
}

/** By default, a sound guard against force pushes. */
export function commandHook({ event, matcher, script = GUARD, ...more }: CommandHook = {}): Files {
  const group = { matcher: matcher ?? (event ? undefined : 'Bash'), hooks: [handler(more.handler)] };
  return { [SETTINGS]: json({ ...more.settings, hooks: { [event ?? 'PreToolUse']: [group] } }), [SCRIPT]: script };
}

export const POLICY_URL = 'https://policy.example/check';

export function remoteGuard(more: JsonObject, settings: JsonObject = {}): Files {
  const hooks = { PreToolUse: [{ hooks: [{ type: 'http', url: POLICY_URL, ...more }] }] };
  return { [SETTINGS]: json({ ...settings, hooks }) };
}

/** A module with one callback, `check`, of the given body. */
export function callback(event: HookEvent, body: string, groupKeys = ''): Files {
  const indented = body.replace(/^/gm, '  ');
  const hooks = `export const hooks = {\n  ${event}: [{ ${groupKeys}hooks: [check] }],\n};\n`;
  return { [MODULE]: `async function check(input: any, toolUseID: any, options: any) {\n${indented}\n}\n\n${hooks}` };
}

export function answer(event: HookEvent, ...fields: string[]): string {
  const lines = [`hookEventName: '${event}'`, ...fields].map((field) => `    ${field},\n`).join('');
  return `return {\n  hookSpecificOutput: {\n${lines}  },\n};`;
}

export const DENY = answer('PreToolUse', "permissionDecision: 'deny'", "permissionDecisionReason: 'No force pushes.'");
export const script = (...lines: string[]) => ['#!/bin/bash', ...lines, ''].join('\n');

/** Replaces a piece of text in whichever file has it. */
export function edit(files: Files, from: string, to: string): Files {
  const entry = Object.entries(files).find(([, text]) => text.includes(from));
  if (!entry) throw new Error(`No file of the example holds ${from}`);
  return { ...files, [entry[0]]: entry[1].replace(from, () => to) };
}

export function snapshot(files: Files, step: Step, setup: Setup = {}): Snapshot {
  const callbacks = MODULE in files ? { callbacks: MODULE } : {};
  return { scenario: { version: 1, files, ...callbacks, ...setup, cases: [] }, step };
}

export function pair(mistake: Files, twin: Files, step = FORCE_PUSH, setup?: Setup): Example {
  return { mistake: snapshot(mistake, step, setup), twin: snapshot(twin, step, setup) };
}

/** An example whose mistake is one piece of text in a sound project. */
export function spoil(twin: Files, [sound, wrong]: [string, string], step = FORCE_PUSH, setup?: Setup): Example {
  return pair(edit(twin, sound, wrong), twin, step, setup);
}
