// The removals that ask in every mode, whatever a rule or a hook allows.
import { absolutePath, pathWithin } from '../../config/paths';
import { namedFiles, programOf } from './named-files';
import { shellFolders } from './paths';
import { readShellLine, type ShellCommand, type ShellLine } from './shell-line';
import { readMoves } from './shell-moves';
import { unwrappings, valuesOf } from './shell-wrappers';
import type { PermissionState } from './types';

/** With an empty variable, it would be the root, all that is in it, or one of its usual folders. */
const UNDER_VARIABLE = /^\$(\w+|\{\w+\})\/($|[*$]|(bin|boot|dev|etc|home|lib|opt|root|sbin|srv|tmp|usr|var)\/?$)/;
const SUBSTITUTION = /^(\$\(.*\)|`.*`)(\/\*?)?$/s;

function isCritical(target: string, isRecursive: boolean, moves: boolean, state: PermissionState): boolean {
  const { project, home } = state.files;
  const written = target.replace(/^\$(PWD\b|\{PWD\})/, () => state.cwd).replace(/^\$\{HOME\}/, () => home);
  if (UNDER_VARIABLE.test(written) || (isRecursive && SUBSTITUTION.test(written))) return true;
  if (/[$`]/.test(written)) return false;
  const folder = written.replace(/(^|\/)(\*+(\/|$))+$/, '$1');
  const isAll = folder !== written;
  if (moves && !/^[/~]/.test(written) && (isAll || /^(\.\.?(\/|$))+$/.test(folder))) return true;
  const path = absolutePath(folder, shellFolders(state));
  const kept = [project, state.cwd, ...(isAll ? state.additionalDirectories : [])];
  return path === home || /^\/[^/*?]*$/.test(path) || kept.some((inner) => pathWithin(path, inner) !== undefined);
}

const removes = (command: ShellCommand) => /^rm(dir)?$/.test(programOf(command));

/** The runtime looks into the script of `bash -c` only if it removes something. */
export function removingScripts({ commands }: ShellLine, state: PermissionState): ShellLine[] {
  return commands.flatMap(({ words }) => {
    const [program = '', flag = '', script] = valuesOf(unwrappings(words).at(-1) ?? []);
    if (!/^(ba|z|da)?sh$/.test(program) || !/^-\w*c$/.test(flag) || !script) return [];
    const line = readShellLine(script, state.files);
    return line.commands.some(removes) ? line : [];
  });
}

/** The target of an `rm` or `rmdir` that is the root, a folder in it, the home, or the project or a folder above it. */
export function criticalRemoval(outer: ShellLine, state: PermissionState): string | undefined {
  const targets = [outer, ...removingScripts(outer, state)].flatMap((line) =>
    line.commands.filter(removes).flatMap((command) => {
      const isRecursive = command.words.some(({ value }) => /^(-[a-z]*r|--recursive)/i.test(value));
      const moves = readMoves(line, state).count > 0;
      return namedFiles(command).filter(
        ({ value, redirected }) => !redirected && value && isCritical(value, isRecursive, moves, state),
      );
    }),
  );
  return targets[0]?.text;
}
