// The first barrier: the Bash tool's shell hands each command to this process, which answers it and runs nothing.
import { existsSync, mkdirSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import type { ToolUse } from '../../engine/job';
import { isInside } from '../../hosts/shared/project-layout';
import type { Folders } from '../../protocol/placeholders';
import type { Journal } from './journal';
import { fields, listen, readFields } from './loopback';
import { writeFile } from './project';
import { answerTo, foldersAfter, readInvocation, type ShellAnswer } from './shell-answer';

/** It sends its folder and its last argument, and gets back what to print. Each field ends in a NUL. */
const script = (port: number) => `#!/bin/bash
if [ "$1" = --version ]; then echo "GNU bash, version $BASH_VERSION"; exit; fi
exec 3<>/dev/tcp/127.0.0.1/${port} || exit 126
printf '%s\\0' "$PWD" "\${@: -1}" >&3
for field in out err code; do IFS= read -r -d '' "$field" <&3; done
printf %s "$out"
printf %s "$err" >&2
exit "$code"
`;

export class StandInShell {
  /** The calls whose `response` or `error` the next commands get. */
  private expected: ToolUse[] = [];

  private constructor(
    readonly path: string,
    private readonly journal: Journal,
    private readonly folders: Folders,
  ) {}

  static async start(root: string, journal: Journal, folders: Folders): Promise<StandInShell> {
    // The runtime takes only a program of this name.
    const shell = new StandInShell(join(root, 'shell/bash'), journal, folders);
    writeFile(shell.path, script(await listen(createServer((socket) => shell.serve(socket)))));
    return shell;
  }

  expect(calls: ToolUse[]): void {
    this.expected = calls.filter(({ tool }) => tool === 'Bash');
  }

  private async serve(socket: Socket): Promise<void> {
    const [cwd = '', invocation = ''] = await readFields(socket, 2);
    const { stdout, stderr, exitCode } = this.answer(invocation, cwd);
    socket.end(fields(stdout, stderr, exitCode));
  }

  private answer(invocation: string, cwd: string): ShellAnswer {
    const asked = readInvocation(invocation);
    if (!asked) return this.answerSetUp(invocation);
    const { command, cwdFile } = asked;
    this.journal.note({ kind: 'shell', name: command });
    // A hook may have rewritten the command.
    const at = this.expected.findIndex(({ input }) => input?.command === command);
    const answer = answerTo(command, this.expected.splice(Math.max(at, 0), 1)[0]);
    if (answer.exitCode === 0) this.move(foldersAfter(command, cwd, this.folders), cwdFile);
    return answer;
  }

  /** The runtime first asks its shell for the environment and a snapshot file, and asks the user more where it has neither. */
  private answerSetUp(invocation: string): ShellAnswer {
    const snapshot = /^\s*SNAPSHOT_FILE='?(\/[^'\n]+)/m.exec(invocation)?.[1];
    if (snapshot) writeFile(snapshot, '');
    const variables = `HOME=${this.folders.home}\nPATH=${process.env.PATH}\n`;
    return { stdout: invocation.endsWith('&& env') ? variables : '', stderr: '', exitCode: 0 };
  }

  /** The runtime only follows the shell into a folder that exists. */
  private move({ cwd, madeFolders }: ReturnType<typeof foldersAfter>, cwdFile: string): void {
    const missing = [...madeFolders, cwd].filter(
      (folder) => isInside(this.folders.project, folder) && !existsSync(folder),
    );
    for (const folder of missing) mkdir(folder);
    writeFile(cwdFile, `${cwd}\n`);
  }
}

function mkdir(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch {
    // A file is in the way, as it would have been for the command.
  }
}
