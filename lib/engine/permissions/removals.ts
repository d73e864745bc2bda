// The removals that ask in every mode, whatever a rule or a hook allows.
import { absolutePath, pathWithin } from '../../config/paths';
import { namedFiles, programOf } from './named-files';
import { shellFolders } from './paths';
import { readShellLine, type ShellCommand, type ShellLine } from './shell-line';
import { folderChanges } from './shell-paths';
import { fileWords, valuesOf } from './shell-wrappers';
import type { PermissionState } from './types';

/** With an empty variable, it would be the root or all that is in it. */
const UNDER_VARIABLE = /^\$(\w+|\{\w+\})\/\*?$/;
const SUBSTITUTION = /^(\$\(.*\)|`.*`)(\/\*?)?$/s;

function isCritical(target: string, moves: boolean, state: PermissionState): boolean {
  if (UNDER_VARIABLE.test(target) || SUBSTITUTION.test(target)) return true;
  const written = target.replace(/^\$PWD\b/, () => state.cwd);
  const folder = written.replace(/(^|\/)\*\/?$/, '$1');
  if (/[$`]/.test(written)) return false;
  if (moves && /^(\.\.?(\/|$))*$/.test(folder)) return true;
  const path = absolutePath(folder, shellFolders(state));
  const { project, home } = state.files;
  const kept = [project, state.cwd, ...(folder === written ? [] : state.additionalDirectories)];
  return path === home || /^\/[^/]*$/.test(path) || kept.some((inner) => pathWithin(path, inner) !== undefined);
}

function withScripts(command: ShellCommand, state: PermissionState): ShellCommand[] {
  const [program = '', flag = '', script] = valuesOf(fileWords(command.words));
  const isShell = /^(ba|z|da)?sh$/.test(program) && /^-\w*c$/.test(flag) && script;
  return isShell ? readShellLine(script, state.files).commands : [command];
}

/** The target of an `rm` or `rmdir` that is the root, a folder in it, the home, or the project or a folder above it. */
export function criticalRemoval(line: ShellLine, state: PermissionState): string | undefined {
  const moves = folderChanges(line, state).length > 0;
  return line.commands
    .flatMap((command) => withScripts(command, state))
    .filter((command) => /^rm(dir)?$/.test(programOf(command)))
    .flatMap(namedFiles)
    .find(({ value, redirected }) => !redirected && value !== '' && isCritical(value, moves, state))?.text;
}
