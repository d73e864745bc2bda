import { resolve } from 'path-browserify';
import { Killed, refuse } from '../interruptions';
import { CannotStart, launch } from '../launch';
import { closedDevices } from '../operands';
import { complain, type Process, type Program, wholeText } from '../process';
import { Input, Pipe, SOCKETS } from '../streams';
import type * as NodeBundle from './node-bundle';
import type { Flavour, Script, Services } from './script';

const HARMLESS_FLAG =
  /^--(no-warnings|no-deprecation|enable-source-maps|input-type=\w+|experimental-(strip|transform)-types)$/;
const ENDINGS = ['', '.js', '.ts', '/index.js'];

/** Handed to the bundle, whose own copies of these classes would not be recognised. */
const services = (): Services => ({
  refuse,
  killed: () => new Killed(),
  closedDevices,
  async runChild(parent, { name, args, cwd, env, input, signal }) {
    const [stdout, stderr] = [new Pipe(), new Pipe()];
    const stdin = new Input(input);
    for (const stream of [stdin, stdout, stderr]) SOCKETS.add(stream);
    try {
      const status = await launch({ ...parent, name, args, cwd, env, stdout, stderr, signal, stdin });
      return { status, stdout: await wholeText(stdout), stderr: await wholeText(stderr) };
    } catch (thrown) {
      const code = thrown instanceof CannotStart ? thrown.code : thrown instanceof Killed ? 'ETIMEDOUT' : undefined;
      if (!code || parent.signal.aborted) throw thrown;
      return { status: null, code, stdout: stdout.text, stderr: stderr.text };
    }
  },
});

async function findScript(process: Process, flavour: Flavour): Promise<Script | undefined> {
  const { cwd, machine } = process;
  const start = process.args.findIndex((word) => !HARMLESS_FLAG.test(word));
  const [first = '-', ...args] = start < 0 ? [] : process.args.slice(start);
  const path = resolve(cwd, '[eval].js');
  if (first === '-') return { flavour, path, args, text: await process.stdin.take() };
  if (/^(-e|--eval)$/.test(first)) return { flavour, path, args: args.slice(1), text: args[0] ?? '' };
  if (/^(-pe?|--print)$/.test(first) && /^[^;\n]+;?$/.test(args[0] ?? '')) {
    return { flavour, path, args: args.slice(1), text: `console.log(${args[0]?.replace(/;$/, '')})` };
  }
  if (first.startsWith('-') || (flavour === 'bun' && !/[./]/.test(first))) refuse(`\`${process.name} ${first}\``);
  const found = ENDINGS.map((ending) => resolve(cwd, first) + ending).find(
    (file) => machine.files.stat(file)?.kind === 'file',
  );
  return found ? { flavour, path: found, args } : undefined;
}

async function run(process: Process, flavour: Flavour): Promise<number> {
  const script = await findScript(process, flavour);
  if (!script)
    return complain(
      process,
      `Error: Cannot find module '${resolve(process.cwd, process.args.find((word) => !word.startsWith('-')) ?? '')}'`,
    );
  const stripsTypes = process.args.some((word) => /^--experimental-\w+-types$/.test(word));
  if (flavour === 'node' && /\.[cm]?ts$/.test(script.path) && !stripsTypes) {
    refuse('a version of `node` that runs TypeScript, which not all do (`npx tsx` and `bun` work here)');
  }
  const { runScript } = await process.machine.kit.loadBundle<typeof NodeBundle>('node');
  return runScript(process, script, services());
}

export const node: Program = (process) => run(process, 'node');

export const tsx: Program = (process) => run(process, 'tsx');

export const bun: Program = (process) =>
  run({ ...process, args: process.args.slice(Number(process.args[0] === 'run')) }, 'bun');

export const npx: Program = (process) => {
  const [name = '', ...args] = process.args.slice(
    process.args.findIndex((word) => !/^(-y|--yes|--no-install)$/.test(word)),
  );
  if (!/^tsx(@|$)/.test(name)) refuse(`the npm package \`${name}\` (or a stub for \`npx\` in \`mocks.programs\`)`);
  return tsx({ ...process, args });
};
