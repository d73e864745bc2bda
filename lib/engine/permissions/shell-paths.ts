// What path rules and the workspace make of the files that a Bash line names.
import { absolutePath, shownPath } from '../../config/paths';
import type { PermissionRule } from '../../config/types';
import { changesFiles, type NamedFile, namedFiles, programOf } from './named-files';
import { isInWorkspace, pathRule, shellFolders } from './paths';
import { isOwnFile, isProtected } from './protected-paths';
import { readShellLine, type ShellCommand, type ShellLine } from './shell-line';
import { isFlag } from './shell-programs';
import { fileWords, unwrappings, valuesOf } from './shell-wrappers';
import type { PermissionState } from './types';

const GLOB = /[*?[]/;
const GOES_BACK_UP = /(^|\/)(?!\.\.?\/)[^/]+\/+(\.\/+)*\.\.(\/|$)/;

/** A pattern that is read stands for the folder before its first wildcard. */
const beforeGlob = (target: string) => (GLOB.test(target) ? target.replace(/[^/]*[*?[].*$/s, '') : target);

export function pathOf({ value }: NamedFile, state: PermissionState, folder = state.cwd): string {
  return absolutePath(beforeGlob(value), { home: state.files.home, project: folder });
}

const movesShell = (command: ShellCommand) => ['cd', 'pushd', 'popd'].includes(programOf(command));
const destination = ({ words }: ShellCommand) =>
  valuesOf(fileWords(words))
    .slice(1)
    .find((value) => !isFlag(value)) ?? '~';

/** The commands that take the shell elsewhere. A plain `cd` to where it is does not count. */
export function folderChanges(line: ShellLine, state: PermissionState): ShellCommand[] {
  const stays = (command: ShellCommand) =>
    /^cd \S+$|^cd ".*"$/.test(command.text) &&
    !destination(command).includes('..') &&
    absolutePath(destination(command), shellFolders(state)) === state.cwd &&
    !command.hasRedirect;
  const moves = line.commands.filter(movesShell);
  const isAbsolute = (command: ShellCommand) => destination(command).startsWith('/');
  return moves.filter((command) => !stays(command) || (moves.length > 1 && !isAbsolute(command)));
}

/** For deny rules alone, the runtime knows what `$PWD` and `$(pwd)` are. */
function withKnownFolder(source: string, state: PermissionState): ShellLine {
  const known = source.replace(/\$\(pwd\)|`pwd`|\$PWD\b/g, () => state.cwd);
  return readShellLine(known, state.files);
}

/** A relative path is tried from every folder that the line has been in so far. */
export function denyingPathRule(source: string, read: ShellLine, state: PermissionState): PermissionRule | undefined {
  const line = /pwd/i.test(source) ? withKnownFolder(source, state) : read;
  if (line.obstacle) return undefined;
  const folders = [state.cwd];
  const movesTwice = folderChanges(line, state).length > 1;
  for (const command of line.commands) {
    for (const file of movesTwice && movesShell(command) ? [] : namedFiles(command)) {
      for (const kind of file.isDynamic ? [] : file.deniedBy) {
        if (kind === 'Edit' && GLOB.test(file.value) && !file.redirected) continue;
        const paths = folders.map((folder) => pathOf(file, state, folder));
        const rule = paths.map((path) => pathRule(state, 'deny', { path, writes: kind === 'Edit' })).find(Boolean);
        if (rule) return rule;
      }
    }
    const from = { home: state.files.home, project: folders.at(-1) ?? state.cwd };
    if (movesShell(command) && folders.length < 20) folders.push(absolutePath(destination(command), from));
  }
  return undefined;
}

export interface Concern {
  reason: string;
  kind?: 'protected';
}

function fileConcern(file: NamedFile, state: PermissionState): Concern | undefined {
  const { value, writes, redirected } = file;
  if (file.isDynamic) return writes ? { reason: 'the files that it changes are known only when it runs' } : undefined;
  if (/[$`]|^=|^~[^/]/.test(value)) return { reason: `the runtime cannot tell which path \`${value}\` is` };
  if ((writes || redirected) && GLOB.test(value)) return { reason: `\`${value}\` counts as a pattern` };
  const access = { path: pathOf(file, state), writes };
  if (isOwnFile(access, state)) return undefined;
  if (isProtected(access, state)) {
    return { reason: `\`${shownPath(access.path, state.files)}\` is a protected path`, kind: 'protected' };
  }
  if (GOES_BACK_UP.test(value)) return { reason: `\`${value}\` goes back up through a folder` };
  if (redirected && writes && value.startsWith('~')) return { reason: `it writes to \`${value}\`` };
  if (pathRule(state, 'allow', access)) return undefined;
  if (!isInWorkspace(access.path, state)) return { reason: `\`${value}\` is outside the workspace` };
  return writes && redirected && state.mode !== 'acceptEdits' ? { reason: `it writes to \`${value}\`` } : undefined;
}

function commandConcerns(command: ShellCommand, moves: boolean, state: PermissionState): Concern[] {
  const program = programOf(command);
  if ((program === 'cp' || program === 'mv') && valuesOf(fileWords(command.words)).some(isFlag)) {
    return [{ reason: `with flags, the runtime cannot tell which files \`${program}\` changes` }];
  }
  if (moves && (changesFiles(command) || command.redirects.length > 0)) {
    return [{ reason: 'it changes folder, so the runtime cannot tell where its files are' }];
  }
  return namedFiles(command).flatMap((file) => fileConcern(file, state) ?? []);
}

const REPOSITORY_TOOL = /^(git|gh|jj)$/;
const REPOSITORY_PART = /^(\.\/)?(HEAD$|(objects|refs|hooks)(\/|$))/;

/** Why the files and folders of a line need the user's word, even where its commands are allowed. */
export function pathConcerns(line: ShellLine, state: PermissionState): Concern[] {
  if (line.obstacle) return [];
  const moves = folderChanges(line, state);
  if (moves.length > 1) return [{ reason: 'it changes folder more than once' }];
  const concerns = line.commands.flatMap((command) => commandConcerns(command, moves.length > 0, state));
  const programs = line.commands.flatMap(({ words }) => unwrappings(words).map((form) => form[0]?.value ?? ''));
  if (moves.length > 0 && programs.some((program) => REPOSITORY_TOOL.test(program))) {
    concerns.push({ reason: "it changes folder beside a command that could run another repository's hooks" });
  }
  const written = line.commands.flatMap(namedFiles).filter(({ writes }) => writes);
  if (programs.includes('git') && written.some(({ value }) => REPOSITORY_PART.test(value))) {
    concerns.push({ reason: "it makes a repository's own files beside `git`" });
  }
  return concerns;
}

/** What `blockReadsOutsideWorkingDirectories` asks about: a file outside, a word from the home, or code given inline. */
export function mayReadOutside({ commands }: ShellLine, state: PermissionState): boolean {
  const isOutside = (file: NamedFile) => file.deniedBy.includes('Read') && !isInWorkspace(pathOf(file, state), state);
  return commands.some(
    (command) =>
      namedFiles(command).some(isOutside) ||
      command.words.some(({ text }) => text.startsWith('~')) ||
      /^((python[\d.]*|(ba|z)?sh) -c|(node|perl|ruby) -e|(du|tree|git -C) (.* )?\/|find .* -(delete|exec))/.test(
        command.text.replaceAll(state.files.project, '.'),
      ),
  );
}
