// What the stand-in shell makes of a command line, without running any of it.
import { forEachChild, parse, type SyntaxNode } from 'unbash';
import type { PermissionPolicy } from '../../config/types';
import type { ToolUse } from '../../engine/job';
import { afterShellLine } from '../../engine/permissions/shell-folder';
import type { PermissionState } from '../../engine/permissions/types';
import { diskFiles } from '../../hosts/node/disk-files';
import { isObject } from '../../protocol/json';
import type { Folders } from '../../protocol/placeholders';
import { cannedResponse, responseText } from '../../protocol/tools';

export interface ShellAnswer {
  stdout: string;
  stderr: string;
  exitCode: number;
}

/** The runtime wraps a tool's command as `… && eval COMMAND && pwd -P >| FILE`. Its own housekeeping has no such file. */
export function readInvocation(invocation: string): { command: string; cwdFile: string } | undefined {
  let command: string | undefined;
  let found: ReturnType<typeof readInvocation>;
  const visit = (node: SyntaxNode) => {
    forEachChild(node, visit);
    if (node.type !== 'Command') return;
    const argument = node.args.findLast((word) => word.type === 'Word')?.value ?? '';
    const cwdFile = node.redirects.find((redirect) => redirect.type === 'Redirect')?.target?.value;
    if (node.name?.value === 'eval') command = argument;
    else if (node.name?.value === 'pwd' && cwdFile && command !== undefined) found = { command, cwdFile };
    // `CLAUDE_CODE_SHELL_PREFIX` gets all of it as one argument.
    else if (argument.includes('pwd -P >|')) found = readInvocation(argument);
  };
  visit(parse(invocation));
  return found;
}

export function answerTo(command: string, { response, error }: Partial<ToolUse> = {}): ShellAnswer {
  if (error !== undefined) {
    // The runtime writes this first line itself.
    const [, code = 1, stderr = ''] = /^(?:Exit code ([1-9]\d*)\n?)?(.*)$/s.exec(error) ?? [];
    return { stdout: '', stderr, exitCode: Number(code) };
  }
  const given = response ?? cannedResponse('Bash', { command }, () => undefined);
  if (!isObject(given)) return { stdout: responseText('Bash', given), stderr: '', exitCode: 0 };
  return { stdout: String(given.stdout ?? ''), stderr: String(given.stderr ?? ''), exitCode: 0 };
}

/** Where the shell would be after the command, and the folders that it would have made. */
export function foldersAfter(
  command: string,
  cwd: string,
  folders: Folders,
): Pick<PermissionState, 'cwd' | 'madeFolders'> {
  // Every folder counts as inside the workspace: whether the shell may stay there is for the runtime to say.
  const state = {
    cwd,
    madeFolders: [],
    additionalDirectories: ['/'],
    staysInProject: false,
    files: diskFiles(folders),
  };
  return afterShellLine(
    command,
    { ...state, mode: 'default', rules: [], seenFiles: [], policy: {} as PermissionPolicy },
    true,
  );
}
