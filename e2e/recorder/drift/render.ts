// Writes a plan out as a case in the scenario format.
import type { Mocks } from '@/lib/engine/job';
import type { JsonObject } from '@/lib/protocol/json';
import type { ScenarioCase } from '@/lib/scenario/types';
import { CONDITIONS, SCRIPT_HELPERS } from './conditions';
import { PLUGIN_HOOKS, type Plan, type PlannedCanUseTool, type PlannedHook, SETTINGS_FILES } from './plan';
import { PROJECT_FILES } from './subjects';

/** How long after its timeout a hook would answer. */
const OVERRUN_MS = 3000;

const timeoutOf = (hook: PlannedHook) => (hook.answer.timesOut ? hook.delayMs / 1000 : undefined);
const waitOf = (hook: PlannedHook) => hook.delayMs + (hook.answer.timesOut ? OVERRUN_MS : 0);
const urlOf = (hook: PlannedHook) => `http://127.0.0.1:8787/${hook.name}`;
const promptOf = (hook: PlannedHook) => `Judge this as ${hook.name}`;

function groupsByEvent<Group>(hooks: PlannedHook[], groupOf: (hook: PlannedHook) => Group): Record<string, Group[]> {
  const groups: Record<string, Group[]> = {};
  for (const hook of hooks) groups[hook.event] = [...(groups[hook.event] ?? []), groupOf(hook)];
  return groups;
}

function callbackSource(hook: PlannedHook): string {
  const wait = waitOf(hook) > 0 ? `  await new Promise((resolve) => setTimeout(resolve, ${waitOf(hook)}));\n` : '';
  const end = hook.answer.fails ? "throw new Error('broken')" : `return ${JSON.stringify(hook.answer.output ?? {})}`;
  const test = hook.only ? `  if (!(${CONDITIONS[hook.only].script})) return {};\n` : '';
  return `async function ${hook.name}(input) {\n${test}${wait}  ${end};\n}\n`;
}

function canUseToolSource({ delayMs, answers }: PlannedCanUseTool): string {
  const wait = delayMs > 0 ? `  await new Promise((resolve) => setTimeout(resolve, ${delayMs}));\n` : '';
  return `async function canUseTool(tool) {
${wait}  const answer = ${JSON.stringify(answers)}[tool] ?? { behavior: 'allow' };
  if (answer === 'throws') throw new Error('broken');
  return answer;
}
export const options = { hooks, canUseTool };
`;
}

function callbackModule(hooks: PlannedHook[], canUseTool?: PlannedCanUseTool): string {
  const groups = groupsByEvent(hooks, (hook) => ({
    matcher: hook.matcher,
    timeout: timeoutOf(hook),
    onFailure: hook.onFailure,
    hooks: [hook.name],
  }));
  const registration = JSON.stringify(groups).replace(/\["(hook\d+)"\]/g, '[$1]');
  return [
    hooks.some(({ only }) => only) ? SCRIPT_HELPERS : '',
    ...hooks.map(callbackSource),
    `export const hooks = ${registration};\n`,
    canUseTool ? canUseToolSource(canUseTool) : '',
  ].join('');
}

/** Generated text holds no single quotes. */
function scriptSource(hook: PlannedHook): string {
  const { output, stderr, exitCode } = hook.answer;
  const lines = [
    '#!/bin/sh',
    hook.only && `input=$(cat)\n${CONDITIONS[hook.only].shell} || exit 0`,
    waitOf(hook) > 0 && `sleep ${waitOf(hook) / 1000}`,
    output && `echo '${typeof output === 'string' ? output : JSON.stringify(output)}'`,
    stderr && `echo '${stderr}' >&2`,
    `exit ${exitCode ?? 0}`,
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

function targetOf(hook: PlannedHook): JsonObject {
  if (hook.kind === 'command') return { command: `"$CLAUDE_PROJECT_DIR"/${hook.name}.sh` };
  if (hook.kind === 'http') return { url: urlOf(hook) };
  if (hook.kind === 'mcp_tool') return { server: 'policy', tool: hook.name };
  return { prompt: promptOf(hook), continueOnBlock: hook.continueOnBlock };
}

function settingsOf(plan: Plan, file: PlannedHook['file']): JsonObject {
  const hooks = plan.hooks.filter((hook) => hook.kind !== 'callback' && hook.file === file);
  const permissions: Record<string, string[]> = {};
  for (const { behavior, rule } of plan.rules.filter((planned) => planned.file === file)) {
    permissions[behavior] = [...(permissions[behavior] ?? []), rule];
  }
  const groups = groupsByEvent(hooks, (hook) => ({
    matcher: hook.matcher,
    hooks: [{ type: hook.kind, ...targetOf(hook), if: hook.if, timeout: timeoutOf(hook), onFailure: hook.onFailure }],
  }));
  // Otherwise a classifier, which cannot be scripted here, decides in plan mode.
  const withoutClassifier = plan.permissionMode === 'plan' && file.startsWith('~');
  return withoutEmpty({ permissions, hooks: groups, ...(withoutClassifier && { useAutoModeDuringPlan: false }) });
}

function mocksOf(hooks: PlannedHook[]): Mocks {
  const ofKind = (...kinds: string[]) => hooks.filter((hook) => kinds.includes(hook.kind));
  const delayMs = (hook: PlannedHook) => waitOf(hook) || undefined;
  return withoutEmpty({
    http: ofKind('http').map((hook) => ({
      url: urlOf(hook),
      status: hook.answer.fails ? 500 : undefined,
      body: hook.answer.output,
      delayMs: delayMs(hook),
    })),
    model: ofKind('prompt', 'agent').map((hook) => ({
      when: promptOf(hook),
      reply: hook.answer.output,
      delayMs: delayMs(hook),
    })),
    mcp: ofKind('mcp_tool').map((hook) => ({
      server: 'policy',
      tool: hook.name,
      reply: hook.answer.output ?? 'broken',
      isError: hook.answer.fails,
      delayMs: delayMs(hook),
    })),
  });
}

function withoutEmpty<Whole extends object>(whole: Whole): Partial<Whole> {
  const isEmpty = (value: unknown) => typeof value === 'object' && Object.keys(value ?? {}).length === 0;
  return Object.fromEntries(Object.entries(whole).filter(([, value]) => !isEmpty(value))) as Partial<Whole>;
}

export function renderPlan(plan: Plan): ScenarioCase {
  const { name, trusted, permissionMode, env, hooks, canUseTool } = plan;
  const callbacks = hooks.filter((hook) => hook.kind === 'callback');
  const hasModule = callbacks.length > 0 || canUseTool !== undefined;
  const scripts = hooks.filter((hook) => hook.kind === 'command');
  const plugin = settingsOf(plan, PLUGIN_HOOKS);
  const plugins = plugin.hooks ? ['kit'] : undefined;
  const files = withoutEmpty({
    ...PROJECT_FILES,
    ...Object.fromEntries(SETTINGS_FILES.map((file) => [file, settingsOf(plan, file)])),
    ...(plugins && { [PLUGIN_HOOKS]: plugin, 'kit/.claude-plugin/plugin.json': { name: 'kit' } }),
    ...Object.fromEntries(scripts.map((hook) => [`${hook.name}.sh`, scriptSource(hook)])),
    ...(hasModule && { 'hooks.ts': callbackModule(callbacks, canUseTool) }),
  });
  const setup = { trusted, permissionMode, env, callbacks: hasModule ? 'hooks.ts' : undefined, plugins, files };
  const steps = plan.steps.length > 1 ? { steps: plan.steps } : plan.steps[0];
  // The trip through JSON drops every undefined value.
  return JSON.parse(JSON.stringify({ name, ...setup, ...withoutEmpty({ mocks: mocksOf(hooks) }), ...steps }));
}
