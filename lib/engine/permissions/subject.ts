// What the pattern of a rule is tested against, for tools that take neither a command nor a path.
import { fitsWildcard } from './rule';
import { fitsCommand } from './shell-patterns';
import type { ToolCall } from './types';

export function hostOf({ input }: ToolCall): string {
  return URL.canParse(String(input.url)) ? new URL(String(input.url)).hostname.replace(/\.$/, '') : '';
}

export function skillOf({ input }: ToolCall): string {
  return String(input.skill).replace(/^\//, '');
}

export function fitsSubject(pattern: string, call: ToolCall): boolean {
  if (call.tool === 'WebFetch') return fitsWildcard(pattern.toLowerCase(), `domain:${hostOf(call)}`);
  if (call.tool === 'Skill') return fitsCommand(pattern.replace(/^\//, ''), skillOf(call));
  return false;
}

const MAIN_FIELDS = ['command', 'file_path', 'notebook_path', 'path', 'url'];

/** Deny and ask rules can name any other field of the input, as in `Bash(run_in_background:true)`. */
export function fitsField(pattern: string, { tool, input }: ToolCall): boolean {
  const [, field = '', wanted = ''] = /^(\w+):(.*)$/s.exec(pattern) ?? [];
  if (tool.startsWith('mcp__') || MAIN_FIELDS.includes(field) || !Object.hasOwn(input, field)) return false;
  return typeof input[field] !== 'object' && fitsWildcard(wanted.trim(), String(input[field]));
}
