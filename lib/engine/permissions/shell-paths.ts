// What path rules and the workspace make of the files that a Bash line names.
import { absolutePath, shownPath } from '../../config/paths';
import type { PermissionRule } from '../../config/types';
import { changesFiles, type NamedFile, namedFiles, programOf } from './named-files';
import { isInWorkspace, pathRule } from './paths';
import { isOwnFile, isProtected } from './protected-paths';
import { parseRule } from './rule';
import { readShellLine, type ShellCommand, type ShellLine } from './shell-line';
import { destination, type Moves, movesShell, readMoves } from './shell-moves';
import { isFlag } from './shell-programs';
import { fileWords, unwrappings, valuesOf } from './shell-wrappers';
import type { PermissionState } from './types';

const GLOB = /[*?[]/;
const GOES_BACK_UP = /(^|\/)(?!\.\.?\/)[^/]+\/+(\.\/+)*\.\.(\/|$)/;
const MAX_FOLDERS = 20;

/** A pattern that is read stands for the folder before its first wildcard. */
const beforeGlob = (target: string) => (GLOB.test(target) ? target.replace(/(^|\/)[^/*?[]*[*?[].*$/s, '$1') : target);

export function pathOf({ value }: NamedFile, state: PermissionState, folder = state.cwd): string {
  return absolutePath(beforeGlob(value), { home: state.files.home, project: folder });
}

function denyingRule(file: NamedFile, folders: string[], state: PermissionState): PermissionRule | undefined {
  if (/^~[^/]/.test(file.value)) return undefined;
  const isUnknown = file.isDynamic || (GLOB.test(file.value) && !file.redirected);
  const kinds = file.deniedBy.filter((kind) => kind === 'Read' || !isUnknown);
  const accesses = kinds.flatMap((kind) =>
    folders.map((folder) => ({ path: pathOf(file, state, folder), writes: kind === 'Edit' })),
  );
  return accesses.map((access) => pathRule(state, 'deny', access)).find(Boolean);
}

/** A relative path is tried from every folder that the line has been in so far, and `$PWD` and `$(pwd)` are known. */
export function denyingPathRule(read: ShellLine, state: PermissionState): PermissionRule | undefined {
  const known = read.source.replace(/\$\(pwd\)|`pwd`|\$PWD\b|\$\{PWD\}/g, () => state.cwd);
  const line = known === read.source ? read : readShellLine(known, state.files);
  if (line.obstacle) return undefined;
  const folders = [state.cwd];
  const movesTwice = readMoves(line, state).count > 1;
  for (const command of line.commands) {
    const files = movesTwice && movesShell(command) ? [] : namedFiles(command);
    const rule = files.map((file) => denyingRule(file, folders, state)).find(Boolean);
    if (rule) return rule;
    const from = { home: state.files.home, project: folders.at(-1) ?? state.cwd };
    if (movesShell(command) && folders.length < MAX_FOLDERS) folders.push(absolutePath(destination(command), from));
  }
  return undefined;
}

export interface Concern {
  reason: string;
  isProtected?: boolean;
}

/** Skills, commands and subagents may be copied from, though not to. */
const SHARED_DEFINITION = /\/\.claude\/(skills|commands|agents)\//;

function fileConcern(file: NamedFile, folder: string, state: PermissionState): Concern | undefined {
  const { value, writes, redirected } = file;
  if (file.isDynamic) return writes ? { reason: 'the files that it changes are known only when it runs' } : undefined;
  if (/[$`]|^=|^~[^/]/.test(value)) return { reason: `the runtime cannot tell which path \`${value}\` is` };
  if ((writes || redirected) && GLOB.test(value)) return { reason: `\`${value}\` counts as a pattern` };
  const access = { path: pathOf(file, state, folder), writes };
  if (isOwnFile(access, state)) return undefined;
  if (isProtected(access, state) && (file.deniedBy.includes('Edit') || !SHARED_DEFINITION.test(access.path))) {
    return { reason: `\`${shownPath(access.path, state.files)}\` is a protected path`, isProtected: true };
  }
  if (GOES_BACK_UP.test(value)) return { reason: `\`${value}\` goes back up through a folder` };
  if (redirected && writes && value.startsWith('~')) return { reason: `it writes to \`${value}\`` };
  if (pathRule(state, 'allow', access)) return undefined;
  if (!isInWorkspace(access.path, state)) return { reason: `\`${value}\` is outside the workspace` };
  return writes && redirected && state.mode !== 'acceptEdits' ? { reason: `it writes to \`${value}\`` } : undefined;
}

export function deniesReads({ rules }: PermissionState): boolean {
  return rules.some(({ behavior, text }) => behavior === 'deny' && parseRule(text).tool === 'Read');
}

/** Without a path, some programs read the folder that they are in. */
function readsFromHere(command: ShellCommand): boolean {
  const files = namedFiles(command);
  const searches = /^(ls|find|rg)$/.test(programOf(command)) || /^[ef]?grep (.* )?-[a-z]*r/i.test(command.text);
  return files.length === 0 ? searches : files.some(({ value }) => !/^[/~]/.test(value));
}

function commandConcerns(command: ShellCommand, moves: Moves, state: PermissionState): Concern[] {
  const program = programOf(command);
  if ((program === 'cp' || program === 'mv') && valuesOf(fileWords(command.words)).some(isFlag)) {
    return [{ reason: `with flags, the runtime cannot tell which files \`${program}\` changes` }];
  }
  if (!moves.folder && (changesFiles(command) || command.redirects.length > 0)) {
    return [{ reason: 'it changes folder, so the runtime cannot tell where its files are' }];
  }
  const folder = movesShell(command) ? state.cwd : (moves.folder ?? state.cwd);
  const concerns = namedFiles(command).flatMap((file) => fileConcern(file, folder, state) ?? []);
  if (deniesReads(state) && !moves.folder && !moves.knowsReads && !movesShell(command) && readsFromHere(command)) {
    concerns.push({
      reason: 'it changes folder, so the runtime cannot hold what it reads against the `Read` deny rules',
    });
  }
  return concerns;
}

const REPOSITORY_TOOL = /^(git|gh|jj)$/;
const REPOSITORY_PART = /^(\.\/)?(HEAD$|(objects|refs|hooks)(\/|$))/;

/** Why the files and folders of a line need the user's word, even where its commands are allowed. */
export function pathConcerns(line: ShellLine, state: PermissionState): Concern[] {
  if (line.obstacle || line.hasSubshell) return [];
  const moves = readMoves(line, state);
  if (moves.count > 1) return [{ reason: 'it changes folder more than once' }];
  const concerns = line.commands.flatMap((command) => commandConcerns(command, moves, state));
  const programs = line.commands.flatMap(({ words }) => unwrappings(words).map((form) => form[0]?.value ?? ''));
  if (moves.leaves && programs.some((program) => REPOSITORY_TOOL.test(program))) {
    concerns.push({ reason: "it changes folder beside a command that could run another repository's hooks" });
  }
  const written = line.commands.flatMap(namedFiles).filter(({ writes }) => writes);
  if (programs.includes('git') && written.some(({ value }) => REPOSITORY_PART.test(value))) {
    concerns.push({ reason: "it makes a repository's own files beside `git`" });
  }
  return concerns;
}

const MAY_LEAVE = /^((python[\d.]*|(ba|z)?sh) -c|(node|perl|ruby) -e|(du|tree|git -C) (.* )?\/|find .* -(delete|exec))/;

/** What `blockReadsOutsideWorkingDirectories` asks about: a file outside, a word from the home, or code given inline. */
export function mayReadOutside({ commands }: ShellLine, state: PermissionState): boolean {
  const isOutside = (file: NamedFile) => file.deniedBy.includes('Read') && !isInWorkspace(pathOf(file, state), state);
  return commands.some(
    (command) =>
      namedFiles(command).some(isOutside) ||
      command.words.some(({ text }) => text.startsWith('~')) ||
      MAY_LEAVE.test(command.text.replaceAll(state.files.project, '.')),
  );
}
