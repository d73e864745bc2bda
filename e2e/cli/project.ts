// Runs the built CLI in throw-away projects.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { fileText } from '@/lib/scenario/jobs';

const CLI = resolve('dist/cli.js');

interface Options {
  stdin?: string;
  env?: Record<string, string>;
}

export interface Running {
  child: ChildProcess;
  /** What it has printed so far. */
  output: { stdout: string; stderr: string };
  ended: Promise<{ code: number | null; stdout: string; stderr: string }>;
}

export class Project {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'a project-')));
  private readonly started: Running[] = [];

  constructor(files: Record<string, unknown> = {}) {
    this.write({ 'package.json': {}, ...files });
    onTestFinished(async () => {
      for (const { child } of this.started) child.kill();
      await Promise.all(this.started.map(({ ended }) => ended));
      rmSync(this.folder, { recursive: true, force: true });
    });
  }

  write(files: Record<string, unknown>): void {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content instanceof Buffer ? content : fileText(content), { mode: 0o755 });
    }
  }

  read(name: string): string | undefined {
    const path = join(this.folder, name);
    return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  }

  start(args: string[], { stdin = '', env }: Options = {}): Running {
    const child = spawn(process.execPath, [CLI, ...args], {
      cwd: this.folder,
      env: { NODE_ENV: 'test', PATH: process.env.PATH, HOME: join(this.folder, 'home'), ...env },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        output[name] += text;
      });
    }
    child.stdin.on('error', () => {}).end(stdin);
    const running = { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
    this.started.push(running);
    return running;
  }

  run(args: string[], options?: Options): Running['ended'] {
    return this.start(args, options).ended;
  }

  async json(args: string[], options?: Options) {
    const { code, stdout } = await this.run([...args, '--reporter', 'json'], options);
    return { code, ...JSON.parse(stdout) };
  }
}

/** Settings with command hooks on one event, one group a matcher. */
export function settings(event: string, commands: Record<string, string>, more: object = {}): object {
  const groups = Object.entries(commands).map(([matcher, command]) => ({
    matcher,
    hooks: [{ type: 'command', command, ...more }],
  }));
  return { hooks: { [event]: groups } };
}

export const GUARD = `const protect = async (input) =>
  input.tool_input.file_path.endsWith('.env')
    ? { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: 'Not .env' } }
    : {};
export const hooks = { PreToolUse: [{ matcher: 'Write', hooks: [protect] }] };
`;

export function writeCase(name: string, path: string, expect?: object): object {
  return { name, tool: 'Write', input: { file_path: path, content: 'x' }, expect };
}

export function scenario(cases: object[], more: object = { callbacks: 'hooks.ts' }): object {
  return { version: 1, ...more, cases };
}
