// A terminal with one program in it, on a tmux server of its own.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** So large that no line wraps and nothing scrolls away. */
const SIZE = ['-x', '300', '-y', '150'];

type Environment = Record<string, string | undefined>;

export interface View {
  lines: string[];
  /** The program has ended. */
  closed: boolean;
}

export class Terminal {
  #env: Environment = {};

  /** The folder holds the server's socket. */
  constructor(readonly folder: string) {}

  async #tmux(...args: string[]): Promise<string> {
    const server = ['-u', '-f', '/dev/null', '-S', join(this.folder, 'tmux')];
    const { stdout } = await promisify(execFile)('tmux', [...server, ...args], { env: this.#env as NodeJS.ProcessEnv });
    return stdout;
  }

  async start(cwd: string, env: Environment, command: string[]): Promise<void> {
    this.#env = env;
    const options = ['remain-on-exit', 'focus-events'].flatMap((name) => ['set-option', '-g', name, 'on', ';']);
    await this.#tmux('start-server', ';', ...options, 'new-session', '-d', ...SIZE, '-c', cwd, ...command);
  }

  async look(): Promise<View> {
    const text = await this.#tmux('display-message', '-p', '#{pane_dead}', ';', 'capture-pane', '-p', '-J');
    const [dead, ...rows] = text.split('\n');
    const lines = rows.map((row) => row.replace(/\s+/g, ' ').trim()).filter(Boolean);
    return { lines, closed: dead === '1' };
  }

  /** Keys by tmux's names, such as `Enter`. */
  async press(...keys: string[]): Promise<void> {
    await this.#tmux('send-keys', ...keys);
  }

  /** What the program gets when its window is closed. */
  async hangUp(): Promise<void> {
    process.kill(Number(await this.#tmux('display-message', '-p', '#{pane_pid}')), 'SIGHUP');
  }

  async paste(text: string): Promise<void> {
    const file = join(this.folder, 'pasted');
    writeFileSync(file, text);
    await this.#tmux('load-buffer', file, ';', 'paste-buffer', '-p');
  }
}
