// The first barrier: the Bash tool's shell hands each command to this process, which answers it and runs nothing.
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import type { ToolUse } from '../../engine/job';
import { isInside } from '../../hosts/shared/project-layout';
import type { Folders } from '../../protocol/placeholders';
import type { Journal } from './journal';
import { writeFile } from './project';
import { answerTo, folderAfter, readInvocation, type ShellAnswer } from './shell-answer';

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
    const server = createServer((socket) => shell.serve(socket)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    writeFile(shell.path, script((server.address() as AddressInfo).port));
    return shell;
  }

  expect(calls: ToolUse[]): void {
    this.expected = calls.filter(({ tool }) => tool === 'Bash');
  }

  private serve(socket: Socket): void {
    let received = '';
    socket.on('error', () => {}).setEncoding('utf8');
    socket.on('data', (chunk) => {
      received += chunk;
      const [cwd = '', invocation = '', end] = received.split('\0');
      if (end === undefined) return;
      const { stdout, stderr, exitCode } = this.answer(invocation, cwd);
      socket.end([stdout, stderr, String(exitCode)].map((field) => `${field.replaceAll('\0', '')}\0`).join(''));
    });
  }

  private answer(invocation: string, cwd: string): ShellAnswer {
    const asked = readInvocation(invocation);
    if (!asked) return { stdout: '', stderr: '', exitCode: 0 };
    const { command, cwdFile } = asked;
    this.journal.note({ kind: 'shell', name: command });
    // A hook may have rewritten the command.
    const at = this.expected.findIndex(({ input }) => input?.command === command);
    const answer = answerTo(command, this.expected.splice(Math.max(at, 0), 1)[0]);
    if (answer.exitCode === 0) this.move(folderAfter(command, cwd, this.folders), cwdFile);
    return answer;
  }

  /** The command has succeeded, so the folder that it moved to exists. */
  private move(folder: string, cwdFile: string): void {
    if (isInside(this.folders.project, folder) && !existsSync(folder)) mkdirSync(folder, { recursive: true });
    writeFile(cwdFile, `${folder}\n`);
  }
}
