// What the pattern of a rule is tested against, for tools that take neither a command nor a path.
import { calledSkill } from './offered';
import { fitsWildcard } from './rule';
import { fitsCommand } from './shell-patterns';
import type { PermissionState, ToolCall } from './types';

export function hostOf({ input }: ToolCall): string {
  return URL.canParse(String(input.url)) ? new URL(String(input.url)).hostname.replace(/\.$/, '') : '';
}

export function skillOf({ input }: ToolCall): string {
  return String(input.skill).replace(/^\//, '');
}

/** A star stops at a dot, unless it is the whole pattern or its first label. */
function fitsHost(pattern: string, host: string): boolean {
  const domain = /^domain:(.*?)\.?$/s.exec(pattern.toLowerCase())?.[1];
  if (domain === undefined || domain === '*') return domain === '*';
  const wanted = domain.split('.');
  const labels = host.split('.');
  const skipped = wanted[0] === '*' ? Math.max(labels.length - wanted.length, 0) : 0;
  const rest = labels.slice(skipped);
  return rest.length === wanted.length && wanted.every((label, index) => fitsWildcard(label, rest[index] ?? ''));
}

function fitsSkill(pattern: string, name: string): boolean {
  return pattern.endsWith(':*') ? name.startsWith(pattern.slice(0, -2)) : fitsCommand(pattern, name);
}

export function fitsSubject(pattern: string, call: ToolCall, state: PermissionState): boolean {
  if (call.tool === 'WebFetch') return fitsHost(pattern, hostOf(call));
  if (call.tool !== 'Skill') return false;
  const skill = calledSkill(call, state);
  const names = skill ? [skill.name, ...skill.aliases] : [skillOf(call)];
  return names.some((name) => fitsSkill(pattern.replace(/^\//, ''), name));
}

const MAIN_FIELDS = ['command', 'file_path', 'notebook_path', 'path', 'url'];

/** Deny and ask rules can name a field of the input, as in `Bash(run_in_background:true)`, but no built-in main one. */
export function fitsField(pattern: string, { tool, input }: ToolCall): boolean {
  const [, field = '', wanted = ''] = /^\s*([\w-]+)\s*:(.*)$/s.exec(pattern) ?? [];
  const value = Object.hasOwn(input, field) ? input[field] : null;
  if (value === null) return false;
  if (tool.startsWith('mcp__')) {
    const fits = (item: unknown) => fitsWildcard(wanted.trim().toLowerCase(), String(item).trim().toLowerCase());
    return [value].flat().some((item) => typeof item !== 'object' && fits(item));
  }
  return !MAIN_FIELDS.includes(field) && typeof value !== 'object' && fitsWildcard(wanted.trim(), String(value).trim());
}
