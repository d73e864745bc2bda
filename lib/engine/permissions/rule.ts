import type { PermissionRule } from '../../config/types';
import { formerNames } from '../../protocol/tools';
import type { PermissionState } from './types';

/** `Tool` or `Tool(pattern)`. A pattern of one star is the same as none. */
export interface ParsedRule {
  tool: string;
  pattern?: string;
}

export type PatternRule = ParsedRule & { pattern: string; rule: PermissionRule };

export function parseRule(text: string): ParsedRule {
  const [, tool, pattern] = /^([^(]+)\((.*)\)$/s.exec(text) ?? [];
  if (tool === undefined || pattern === undefined) return { tool: text };
  return pattern === '*' ? { tool } : { tool, pattern: pattern.replace(/\\([()])/g, '$1') };
}

/** Whether a text fits a pattern in which `*` stands for anything. No regular expression, so no pattern is slow. */
export function fitsWildcard(pattern: string, text: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}

export function isNameOf(name: string, tool: string): boolean {
  return name === tool || formerNames(tool).includes(name);
}

/** Whether a name stands for a tool: as its own, as that of its MCP server, or through a star. */
export function namesTools(name: string, tool: string): boolean {
  const isServer = name.startsWith('mcp__') && name.split('__').length === 2;
  return isNameOf(name, tool) || fitsWildcard(isServer ? `${name}__*` : name, tool);
}

function coversTool(rule: PermissionRule, tool: string): boolean {
  const { tool: name, pattern } = parseRule(rule.text);
  if (pattern !== undefined || (name.startsWith('mcp__') && rule.text !== name)) return false;
  // An allow rule may have a star only after the name of one MCP server.
  if (rule.behavior === 'allow' && name.includes('*') && !/^mcp__[^*]+__/.test(name)) return false;
  return namesTools(name, tool);
}

/** The first rule that names the tool as a whole. */
export function wholeToolRule(state: PermissionState, behavior: PermissionRule['behavior'], tool: string) {
  return state.rules.find((rule) => rule.behavior === behavior && coversTool(rule, tool));
}

export function patternRules(
  state: PermissionState,
  behavior: PermissionRule['behavior'],
  tool: string,
): PatternRule[] {
  return state.rules.flatMap((rule) => {
    if (rule.behavior !== behavior) return [];
    const { tool: name, pattern } = parseRule(rule.text);
    return pattern && isNameOf(name, tool) ? { tool, pattern, rule } : [];
  });
}
