// The rules and modes as they apply to a Bash call.
import { absolutePath } from '../../config/paths';
import type { PermissionRule } from '../../config/types';
import type { Folders } from '../../protocol/placeholders';
import { allowedBy, asks, byRule } from './decisions';
import { allowingRule, type FileAccess, isInWorkspace, pathRule, shellFolders } from './paths';
import { type PatternRule, patternRules } from './rule';
import { isAtLeast, readShellLine, type ShellCommand, type ShellLine } from './shell-line';
import { allowsCommand, fitsCommand, restrictsCommand, valuesOf } from './shell-patterns';
import { type NamedFile, namedFiles, onlyEdits, onlyReads } from './shell-programs';
import type { PermissionDecision, PermissionState } from './types';

export interface BashCall extends ShellLine {
  source: string;
  accesses: (FileAccess & NamedFile & { redirected: boolean })[];
}

/** The files that a line names, each from the folder that the `cd`s before it lead to. */
function accessesOf(line: ShellLine, folders: Folders): BashCall['accesses'] {
  const accesses: BashCall['accesses'] = [];
  let folder = folders.project;
  const add = (file: NamedFile, redirected: boolean) =>
    accesses.push({ ...file, redirected, path: absolutePath(file.target, { home: folders.home, project: folder }) });
  for (const command of line.commands) {
    const files = namedFiles(command);
    for (const file of files) add(file, false);
    if (command.words[0]?.value === 'cd' && files.length > 0) folder = accesses.at(-1)?.path ?? folder;
  }
  for (const file of line.redirects) add(file, true);
  return accesses;
}

export function readBashCall(command: unknown, state: PermissionState): BashCall {
  const source = String(command).trim();
  const line = readShellLine(source, state.files);
  // One unknown word anywhere, and the runtime checks none of the line's paths.
  return {
    ...line,
    source,
    accesses: isAtLeast(line, 'unknown-arguments') ? [] : accessesOf(line, shellFolders(state)),
  };
}

/** An ask rule that spells a command out in full takes it away from deny rules that only have a star for it. */
function isSpeltOut(command: ShellCommand, rules: PatternRule[]): boolean {
  const spellings = rules.map(({ pattern }) => pattern.replace(/[: ]\*$/, '')).filter((text) => !text.includes('*'));
  return spellings.some((spelling) => restrictsCommand(spelling, command));
}

/** The deny or ask rule that the call, or one of its commands, meets. Deny rules on paths count too. */
export function restrictingBashRule(bash: BashCall, state: PermissionState, behavior: 'deny' | 'ask') {
  const exceptions = behavior === 'deny' ? patternRules(state, 'ask', 'Bash') : [];
  const unexcepted = bash.commands.filter((command) => !isSpeltOut(command, exceptions));
  const passesAsReading = behavior === 'ask' && bash.clarity === 'plain' && bash.commands.every(onlyReads);
  const meets = (pattern: string) =>
    pattern.includes('*')
      ? unexcepted.some((command) => restrictsCommand(pattern, command))
      : (pattern === bash.source && !passesAsReading) ||
        bash.commands.some((command) => restrictsCommand(pattern, command));
  const rule = patternRules(state, behavior, 'Bash').find(({ pattern }) => meets(pattern))?.rule;
  if (rule || behavior === 'ask') return rule;
  return bash.accesses.map((access) => (access.onlyLooks ? undefined : pathRule(state, 'deny', access))).find(Boolean);
}

/** Why the files that a call names need the user's word, even where its commands are allowed. */
function fileConcern(bash: BashCall, state: PermissionState): string | undefined {
  const programs = bash.commands.map((command) => command.words[0]?.value);
  const moves = programs.filter((program) => program === 'cd').length;
  const isRisky = moves > 1 || programs.includes('git') || bash.accesses.some((access) => access.writes);
  if (moves > 0 && isRisky) return 'it changes folder on the way';

  for (const access of bash.accesses) {
    const { target, path, writes, redirected } = access;
    if (writes && /[*?[]/.test(target)) return `it writes to the pattern \`${target}\``;
    if (/[^./]\/\.\.(\/|$)/.test(target)) return `\`${target}\` goes back up through a folder`;
    if (allowingRule(state, access)) continue;
    if (!isInWorkspace(path, state)) return `\`${target}\` is outside the workspace`;
    if (writes && redirected && state.mode !== 'acceptEdits') return `it writes to \`${target}\``;
  }
  return undefined;
}

function allowsPart(pattern: string, command: ShellCommand, { commands, source }: BashCall): boolean {
  const isAlone = commands.length === 1;
  if (isAlone && fitsCommand(pattern, source)) return true;
  // Parsing hides extra spaces, but they keep a single command from matching a pattern without a star.
  if (isAlone && !pattern.includes('*') && pattern === source.replace(/\s+/g, ' ')) return false;
  return allowsCommand(pattern, command);
}

/** What patterns, the mode and the list of reading commands make of a call that no rule restricts. */
export function judgeBash(bash: BashCall, state: PermissionState): PermissionDecision {
  const rules = patternRules(state, 'allow', 'Bash');
  const concern = fileConcern(bash, state);
  if (concern) return asks(concern);
  const exact = rules.find(({ pattern }) => !pattern.includes('*') && pattern === bash.source);
  if (exact) return byRule(exact.rule);
  if (isAtLeast(bash, 'nested')) return asks('the runtime cannot tell from its text all that the command does');

  let rule: PermissionRule | undefined;
  let edits = false;
  for (const command of bash.commands) {
    if (bash.clarity === 'plain' && onlyReads(command)) continue;
    const allowing = rules.find(({ pattern }) => allowsPart(pattern, command, bash));
    if (allowing) rule ??= allowing.rule;
    else if (state.mode === 'acceptEdits' && bash.clarity === 'plain' && onlyEdits(command)) edits = true;
    else return asks(`no rule allows \`${valuesOf(command.words).join(' ')}\``);
  }
  if (rule) return byRule(rule);
  if (edits) return allowedBy('mode', '`acceptEdits` passes file commands in the workspace');
  const writes = bash.accesses.some((access) => access.writes);
  return allowedBy(
    writes ? 'mode' : 'tool',
    writes ? 'it writes only where edits are allowed' : 'the command only reads',
  );
}
