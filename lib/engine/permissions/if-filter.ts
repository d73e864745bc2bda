// A handler's `if`. It is written like a permission rule, but matched in a way of its own.
import type { Folders } from '../../protocol/placeholders';
import type { QuirkId } from '../../protocol/quirks';
import { fileAccess, fitsPath } from './paths';
import { fitsWildcard, isNameOf, parseRule } from './rule';
import { readShellLine, type ShellCommand } from './shell-line';
import { fitsLoosely, isCommand, unwrappings } from './shell-patterns';
import type { ToolCall } from './types';

export interface IfResult {
  matched: boolean;
  reason: string;
  quirk?: QuirkId;
  /** It fits only through a wrapper such as `timeout 5`, or by spelling out an assignment or quotes. */
  looseFit?: boolean;
}

function matchCommand(condition: string, pattern: string, command: string, folders: Folders): IfResult {
  const line = readShellLine(command, folders);
  if (line.commands.some((part) => isCommand(pattern, part))) {
    return { matched: true, reason: `\`${condition}\` fits the command` };
  }
  const namesOnlyProgram = /^[^\s*]+( |:)?\*$/.test(pattern);
  const isBare = ({ assignments, words }: ShellCommand) => assignments.length === 0 && unwrappings(words).length === 1;
  const trustsNames = namesOnlyProgram && line.commands.every(isBare) && !/[<>;&|\n]/.test(command.trim());
  if (line.clarity === 'opaque' || (line.clarity === 'unknown-arguments' && !trustsNames)) {
    const reason = `the runtime cannot tell whether \`${condition}\` fits this command, so the hook runs`;
    return { matched: true, reason, quirk: 'if-runs-when-unsure' };
  }
  if (line.commands.some((part) => fitsLoosely(pattern, part))) {
    return { matched: true, reason: `\`${condition}\` fits the command loosely`, looseFit: true };
  }
  return { matched: false, reason: `\`${condition}\` fits no part of the command` };
}

function fitsFile(pattern: string, path: string, { project, home }: Folders): boolean {
  // Unlike a permission rule, the pattern is also tried on the absolute path, with stars that cross folders.
  return fitsPath(pattern, path, { project, home }) || fitsWildcard(pattern, path);
}

function missedTool(condition: string, name: string, tool: string): IfResult {
  const reason = `\`${condition}\` does not name ${tool}`;
  if (name === 'Edit' && tool === 'Write') return { matched: false, reason, quirk: 'if-needs-exact-tool' };
  const isServer = tool.startsWith('mcp__') && tool.startsWith(name.replace(/\.?\*$/, ''));
  return { matched: false, reason, quirk: isServer ? 'if-needs-full-mcp-name' : undefined };
}

export function matchesIf(condition: string, call: ToolCall, folders: Folders): IfResult {
  const { tool, pattern } = parseRule(condition);
  if (!isNameOf(tool, call.tool)) return missedTool(condition, tool, call.tool);
  if (!pattern) return { matched: true, reason: `\`${condition}\` names the tool` };
  if (call.tool === 'Bash') return matchCommand(condition, pattern, String(call.input.command), folders);

  const access = fileAccess(call, folders);
  if (!access)
    return { matched: false, reason: `\`if\` takes no pattern for ${call.tool}`, quirk: 'if-takes-no-pattern' };
  const matched = fitsFile(pattern, access.path, folders);
  return { matched, reason: `\`${condition}\` ${matched ? 'fits' : 'does not fit'} the path` };
}
