import path from 'path-browserify';
import * as v from 'valibot';
import type { JsonObject } from './json';
import type { Folders } from './placeholders';
import { TOOLS, type ToolRow } from './tool-table';

export { cannedResponse, fitsToolOutput, responseText } from './tool-responses';

/** The built-in tools that a matcher may name. Some exist only in some sessions. */
export const TOOL_NAMES: readonly string[] = [
  ...Object.keys(TOOLS),
  ...`AskUserQuestion EnterPlanMode ExitPlanMode EnterWorktree ExitWorktree TodoWrite TaskCreate TaskGet TaskList
    TaskUpdate TaskStop ListAgents SendMessage ToolSearch Workflow Monitor PowerShell LSP CronCreate CronDelete CronList
    ScheduleWakeup RemoteTrigger PushNotification ReportFindings ListMcpResourcesTool ReadMcpResourceTool`.split(/\s+/),
];

const FORMER_NAMES = new Map([
  ['Agent', ['Task']],
  ['TaskStop', ['KillShell', 'KillBash']],
]);

/** Tools that are gone, and what took their place. A call of one is refused. */
const RETIRED_TOOLS = new Map([
  ['MultiEdit', 'Edit'],
  ['LS', 'Bash'],
  ['NotebookRead', 'Read'],
  ['TodoRead', 'TaskList'],
]);

/** Earlier names of a tool, which matchers and rules still accept. */
export function formerNames(tool: string): string[] {
  return FORMER_NAMES.get(tool) ?? [];
}

/** The name that hooks see when the model calls `tool`. */
export function currentName(tool: string): string {
  return [...FORMER_NAMES].find(([, former]) => former.includes(tool))?.[0] ?? tool;
}

export type PreparedInput = { input: JsonObject } | { error: string };

/**
 * The input as hooks see it, or why the runtime refuses the call. A hook's rewrite is read differently from the model's
 * input: unknown keys are dropped, and nothing else is forgiven or tidied.
 */
export function prepareToolInput(
  tool: string,
  input: JsonObject,
  folders: Folders,
  author: 'model' | 'hook' = 'model',
): PreparedInput {
  const successor = RETIRED_TOOLS.get(tool);
  if (successor) return { error: `No such tool available: ${tool}. Claude uses ${successor} instead.` };
  const row = Object.hasOwn(TOOLS, tool) ? TOOLS[tool] : undefined;
  if (!row) return { input };

  const byModel = author === 'model';
  const schema = byModel && !row.lenient ? v.strictObject(row.fields) : v.object(row.fields);
  const parsed = v.safeParse(schema, byModel ? renameMisnamed(row, input) : input);
  if (!parsed.success) return { error: `${tool} refuses this input: ${parsed.issues.map(describeIssue).join('; ')}.` };

  const prepared = (byModel && row.tidy?.(parsed.output, folders.project)) || parsed.output;
  const refusal = row.refuse?.(prepared);
  if (refusal) return { error: `${tool} refuses this input: ${refusal}.` };
  return {
    input: row.path ? { ...prepared, [row.path]: pathForTool(String(prepared[row.path]), folders) } : prepared,
  };
}

function renameMisnamed({ misnamed = {} }: ToolRow, input: JsonObject): JsonObject {
  const mended = { ...input };
  for (const [wrong, right] of Object.entries(misnamed)) {
    if (!(wrong in mended) || (right && right in mended)) continue;
    if (right) mended[right] = mended[wrong];
    delete mended[wrong];
  }
  return mended;
}

/** A tool trims its path, and keeps a slash at the end of an absolute one. */
function pathForTool(written: string, folders: Folders): string {
  const trimmed = written.trim();
  if (trimmed === '~' || trimmed.startsWith('~/')) return path.join(folders.home, trimmed.slice(1));
  return path.isAbsolute(trimmed) ? path.normalize(trimmed) : path.resolve(folders.project, trimmed);
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const key = `\`${v.getDotPath(issue)}\``;
  if (issue.expected === 'never') return `it has no field ${key}`;
  if (issue.received === 'undefined') return `${key} is missing`;
  if (issue.kind === 'validation') return `${key} cannot be ${JSON.stringify(issue.input)}`;
  return `${key} must be ${issue.expected}, not ${issue.received}`;
}
