// A handler's `if`. It is written like a permission rule, but matched in a way of its own.
import type { Folders } from '../../protocol/placeholders';
import type { QuirkId } from '../../protocol/quirks';
import { fileAccess, fitsPath } from './paths';
import { fitsWildcard, isNameOf, parseRule } from './rule';
import { readShellLine, type ShellCommand, type ShellLine } from './shell-line';
import { fitsLoosely, isCommand, unwrappings } from './shell-patterns';
import type { ToolCall } from './types';

export interface IfResult {
  matched: boolean;
  reason: string;
  quirk?: QuirkId;
  /** It fits only through a wrapper such as `timeout 5`, or by spelling out an assignment or quotes. */
  looseFit?: boolean;
  /** What it rests on, though that was never recorded. */
  assumed?: string[];
}

/** The arguments of these can be commands themselves. */
const RUNS_ARGUMENTS =
  /^((ba|z|da)?sh|eval|source|python[\d.]*|node|bun|deno|perl|ruby|php|g?awk|find|printf|read|export|unset|test|\[+)$/;

/** Beside unknown arguments, the runtime still trusts the name of one bare program against a pattern that names no more. */
function trustsName(pattern: string, command: string, { obstacle, commands }: ShellLine): boolean {
  const isBare = ({ assignments, words }: ShellCommand) =>
    assignments.length === 0 &&
    unwrappings(words).length === 1 &&
    !words[0]?.isDynamic &&
    !RUNS_ARGUMENTS.test(words[0]?.value ?? '');
  return (
    Boolean(obstacle?.mild) &&
    /^[^\s*]+( |:)?\*$/.test(pattern) &&
    commands.every(isBare) &&
    !/[<>;&|\n]|^\(/.test(command.trim())
  );
}

function matchCommand(condition: string, pattern: string, command: string, folders: Folders): IfResult {
  const line = readShellLine(command, folders);
  if (line.commands.some((part) => isCommand(pattern, part))) {
    return { matched: true, reason: `\`${condition}\` fits the command` };
  }
  const assumed = line.doubts;
  if (line.obstacle && !trustsName(pattern, command, line)) {
    const reason = `the runtime cannot tell whether \`${condition}\` fits a command with ${line.obstacle.cause}, so the hook runs`;
    return { matched: true, reason, quirk: 'if-runs-when-unsure', assumed };
  }
  if (line.commands.some((part) => fitsLoosely(pattern, part))) {
    return { matched: true, reason: `\`${condition}\` fits the command loosely`, looseFit: true };
  }
  return { matched: false, reason: `\`${condition}\` fits no part of the command`, assumed };
}

function fitsFile(pattern: string, path: string, { project, home }: Folders): boolean {
  // Unlike a permission rule, the pattern is also tried on the absolute path, with stars that cross folders.
  return fitsPath([pattern], path, { project, home }) || fitsWildcard(pattern, path);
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
