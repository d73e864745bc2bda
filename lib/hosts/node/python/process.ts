// One Python for each worker. It forks a fresh copy of itself for each case, which speaks on the same socket.
import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Report, ToPython } from '../../shared/python/messages';
import { packagePath } from '../package-path';
import { tooOld } from './find';

const STDERR_KEPT = 2000;

/** `gone`: the case's copy has ended, with this exit code or, below 0, by this signal. */
type Line = Report | { gone: number } | { tooOld: string };

export class PythonProcess {
  isDead = false;
  private readonly child: ChildProcess;
  private readonly socket: Socket;
  private waiting?: { resolve(report: Report): void; reject(error: Error): void };
  /** A copy has had a case, and its `gone` is still to come. */
  private hasCopy = false;
  private onGone?: () => void;
  private ending?: string;
  private stderr = '';

  constructor(
    readonly python: string,
    env: Record<string, string>,
  ) {
    this.child = spawn(python, [packagePath('dist/python/main.py')], {
      cwd: '/',
      env: { ...env, PYTHONHASHSEED: '0', PYTHONUTF8: '1' } as Partial<NodeJS.ProcessEnv> as NodeJS.ProcessEnv,
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    this.socket = this.child.stdio[3] as Socket;
    this.socket.on('error', () => {});
    this.child.stderr?.on('data', (chunk: Buffer) => {
      this.stderr = (this.stderr + chunk).slice(-STDERR_KEPT);
    });
    createInterface({ input: this.socket })
      .on('line', (line) => this.receive(JSON.parse(line)))
      .on('error', () => {});
    this.child.on('error', (error) => this.die(`${python} cannot be started: ${error.message}`));
    this.child.on('close', (code) => this.die(`${python} ended with code ${code}.\n${this.stderr}`.trim()));
    this.listen(false);
  }

  async step(message: ToPython): Promise<Report> {
    this.listen(true);
    try {
      if (message.type === 'load') await this.renew();
      if (this.ending) throw new Error(this.ending);
      return await new Promise((resolve, reject) => {
        this.waiting = { resolve, reject };
        this.socket.write(`${JSON.stringify(message)}\n`);
      });
    } finally {
      this.waiting = undefined;
      this.listen(false);
    }
  }

  /** Ends the case's copy. The next one is forked while the worker does other things. */
  endCase(): void {
    if (this.hasCopy) this.socket.write('{"type":"end"}\n');
  }

  kill(): void {
    this.isDead = true;
    this.socket.destroy();
    this.child.kill('SIGKILL');
  }

  private async renew(): Promise<void> {
    if (this.hasCopy && !this.isDead) {
      await new Promise<void>((resolve) => {
        this.onGone = resolve;
      });
    }
    this.hasCopy = true;
    this.stderr = '';
    if (!this.isDead) this.ending = undefined;
  }

  private receive(line: Line): void {
    if ('tooOld' in line) this.die(tooOld(this.python, line.tooOld));
    else if ('gone' in line) {
      const how = line.gone < 0 ? `was killed by signal ${-line.gone}` : `exited with code ${line.gone}`;
      this.hasCopy = false;
      this.end(`Python ${how}. In a real session this ends the program that runs the agent.\n${this.stderr}`.trim());
    } else this.waiting?.resolve(line);
  }

  private die(why: string): void {
    if (this.isDead) return;
    this.isDead = true;
    this.end(why);
  }

  private end(why: string): void {
    this.ending = why;
    this.onGone?.();
    this.waiting?.reject(new Error(why));
  }

  /** While the worker listens, its event loop is never idle, so the virtual clock cannot jump. */
  private listen(wanted: boolean): void {
    for (const handle of [this.child, this.socket, this.child.stderr as Socket | null]) {
      if (wanted) handle?.ref();
      else handle?.unref();
    }
  }
}
