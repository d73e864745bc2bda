import type { HookEvent } from '../../protocol/names';
import type { ConfigAssumption } from '../types';

/** Something that can change a verdict and that Hooklab does not follow. */
export interface Doubt extends Omit<ConfigAssumption, 'text'> {
  /** Whether this value has any effect. Default: any value but `false` does. */
  when?(value: unknown): boolean;
  /** It bears on the events that have command hooks, too. */
  commands?: boolean;
}

export const MCP_TOOLS = ['mcp__*'];
export const FILE_TOOLS = ['Bash', 'Read', 'Glob', 'Grep', 'Write', 'Edit', 'NotebookEdit'];
export const TASK_TOOLS = ['TodoWrite', 'TaskCreate', 'TaskGet', 'TaskList', 'TaskUpdate'];

export function doubtsAbout(
  kind: string,
  values: Record<string, unknown>,
  table: Record<string, Doubt>,
  commandEvents: HookEvent[],
): ConfigAssumption[] {
  return Object.keys(values).flatMap((name) => {
    if (!Object.hasOwn(table, name) || values[name] === undefined) return [];
    const { when = Boolean, commands, tools, events } = table[name] as Doubt;
    if (!when(values[name])) return [];
    return { text: `The ${kind} \`${name}\` is not followed.`, tools, events: commands ? commandEvents : events };
  });
}
