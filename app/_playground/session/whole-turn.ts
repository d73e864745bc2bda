import type { HookGroup } from '@/lib/config/listing';
import { type Step, type ToolStep, toolUses } from '@/lib/engine/job';
import { EVENTS } from '@/lib/protocol/events';
import { currentName } from '@/lib/protocol/tools';
import { TOOL_VARIANTS } from '@/lib/protocol/variants';
import { firstStep } from '../panels/step-choices';
import { allSteps, type Session, withSteps } from '../store/session';

const SOURCE_FILE = 'src/index.ts';
const EVERYDAY_TOOLS = ['Write', 'Bash'];
const FAILING_CALL: ToolStep = { tool: 'Bash', input: { command: 'npm run lint' }, error: 'Exit code 1' };
/** A file is written before it is read or edited. */
const FIRST_TOOLS = ['Write', 'Read', 'Edit'];

function callOf(tool: string): ToolStep | undefined {
  // The canned Write makes this file, so the Read finds it.
  if (tool === 'Read') return { tool, input: { file_path: SOURCE_FILE } };
  const variant = TOOL_VARIANTS.find((each) => each.tool === tool && !each.dangerous);
  if (variant) return { tool, input: variant.input };
  return /^mcp__[\w-]+__[\w-]+$/.test(tool) ? { tool, input: {} } : undefined;
}

/** The tools that a matcher spells out. It is never run here: only the sandbox can stop one that backtracks for ever. */
function toolsNamed(matcher: string): string[] {
  const spelt = matcher.replace(/^mcp__\.[*+]$/, 'mcp__server__.*').replace(/__\.[*+]/g, '__example');
  return (spelt.match(/[\w-]+/g) ?? []).map(currentName);
}

/** A command that a hook's `if` lets through, such as `git push` for `Bash(git push *)`. */
function commandFor(filter: string | undefined): string | undefined {
  return /^Bash\(([^*]+?)[ :]?\*?\)$/.exec(filter ?? '')?.[1];
}

/** The calls that a group of hooks needs beside those that the turn already makes. */
function callsFor({ event, matcher = '', hooks }: HookGroup, calls: Pick<ToolStep, 'tool' | 'input' | 'error'>[]) {
  const isMade = (tool: string) => calls.some((call) => call.tool === tool);
  if (event === 'SubagentStart' || event === 'SubagentStop') return isMade('Agent') ? [] : [callOf('Agent')];
  if (EVENTS[event].matcher !== 'tool_name') return [];
  const named = toolsNamed(matcher).filter(callOf);
  if (event === 'PostToolUseFailure') {
    const fails = calls.some(({ tool, error }) => error !== undefined && (named.length === 0 || named.includes(tool)));
    const call = named[0] && !named.includes('Bash') ? callOf(named[0]) : FAILING_CALL;
    return fails || !call ? [] : [{ error: 'It failed.', ...call }];
  }
  const commands = new Set(hooks.flatMap((hook) => commandFor(hook.if) ?? []));
  const filtered = [...commands]
    .filter((command) => !calls.some(({ input }) => String(input?.command).startsWith(command)))
    .map((command) => ({ tool: 'Bash', input: { command } }));
  return [...filtered, named[0] && !named.some(isMade) ? callOf(named[0]) : undefined];
}

/**
 * Puts a prompt before the session's steps and a reply after them, where they lack one, and adds the tool calls that
 * these hooks wait for. The selected step stays selected.
 */
export function wholeTurn<T extends Session>(session: T, groups: HookGroup[]): T {
  const own = allSteps(session).map((step) => (step === session.step ? asPartOfTurn(step) : step));
  const selected = own[allSteps(session).indexOf(session.step)];
  const calls: ToolStep[] = [];
  const made = () => [...own.flatMap(toolUses), ...calls];
  const add = (wanted: (ToolStep | undefined)[]) => calls.push(...wanted.filter((call) => call !== undefined));
  add(EVERYDAY_TOOLS.filter((tool) => !made().some((call) => call.tool === tool)).map(callOf));
  for (const group of groups) if (!group.dropped) add(callsFor(group, made()));
  const writes = ({ tool, input }: Pick<ToolStep, 'tool' | 'input'>) =>
    tool === 'Write' && input?.file_path === SOURCE_FILE;
  if (calls.some(({ tool }) => tool === 'Read' || tool === 'Edit') && !made().some(writes)) add([callOf('Write')]);
  const rank = ({ tool }: ToolStep) => (FIRST_TOOLS.includes(tool) ? FIRST_TOOLS.indexOf(tool) : FIRST_TOOLS.length);

  const opening = own.slice(0, 1).some((step) => 'prompt' in step) ? [] : [firstStep('prompt')];
  const endAt = own.findLastIndex((step) => !('reply' in step)) + 1;
  const ending = endAt < own.length ? own.slice(endAt) : [firstStep('reply')];
  const steps = [...opening, ...own.slice(0, endAt), ...calls.toSorted((a, b) => rank(a) - rank(b)), ...ending];
  return withSteps(session, steps, selected ? steps.indexOf(selected) : 0);
}

/** A turn fires these events by itself, so they become the steps that fire them. */
function asPartOfTurn(step: Step): Step {
  if (!('event' in step)) return step;
  const { prompt, last_assistant_message: reply } = step.input ?? {};
  if (step.event === 'UserPromptSubmit' || step.event === 'SessionStart')
    return typeof prompt === 'string' ? { prompt } : firstStep('prompt');
  if (step.event === 'Stop' || step.event === 'SessionEnd')
    return typeof reply === 'string' ? { reply } : firstStep('reply');
  return step;
}
