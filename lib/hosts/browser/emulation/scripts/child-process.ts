import { Buffer } from 'buffer/index.js';
import { EventEmitter } from 'events';
import { resolve } from 'path-browserify';
import type { Attempt, ChildCall } from './attempt';
import { once, Readable } from './readable';
import type { ChildResult } from './script';

interface Options {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
  encoding?: string;
  timeout?: number;
  shell?: boolean | string;
  stdio?: string | (string | number | null)[];
}

type Callback = (error: Error | null, stdout: string, stderr: string) => void;

interface Call {
  /** As error messages show it. */
  line: string;
  child: ChildCall;
  options: Options;
  callback?: Callback;
}

export const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

function modeOf({ stdio }: Options, descriptor: number): string {
  const mode = Array.isArray(stdio) ? stdio[descriptor] : stdio;
  return typeof mode === 'number' ? 'inherit' : (mode ?? 'pipe');
}

/** Node lets any of the arguments, options and callback be left out. */
function readCall(attempt: Attempt, command: string, rest: unknown[], usesShell: boolean): Call {
  const args = rest.find(Array.isArray)?.map(String) ?? [];
  const options: Options = rest.find((item) => item && typeof item === 'object' && !Array.isArray(item)) ?? {};
  const callback = rest.find((item): item is Callback => typeof item === 'function');
  const line = [command, ...args].join(' ');
  const shell = typeof options.shell === 'string' ? options.shell : (usesShell || options.shell) && '/bin/sh';
  const { input = '' } = options;
  const child = {
    ...(shell ? { name: shell, args: ['-c', line] } : { name: command, args }),
    cwd: resolve(attempt.cwd, options.cwd ?? ''),
    env: options.env ? definedValues(options.env) : attempt.env(),
    input: modeOf(options, 0) === 'inherit' ? attempt.takeStdin() : Buffer.from(input as string).toString(),
    timeoutMs: options.timeout,
  };
  return { line, child, options, callback };
}

export function definedValues(env: Record<string, unknown>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
}

function startError(verb: string, { child }: Call, { code }: ChildResult): Error | undefined {
  return code ? Object.assign(new Error(`${verb} ${child.name} ${code}`), { code }) : undefined;
}

function failure({ line }: Call, { stderr }: ChildResult): Error {
  return new Error(`Command failed: ${line}\n${stderr}`);
}

const signalOf = ({ code }: ChildResult) => (code === 'ETIMEDOUT' ? 'SIGTERM' : null);

function spawnSync(attempt: Attempt, call: Call) {
  const { options } = call;
  const result = attempt.runChildSync(call.child);
  const output = (descriptor: 1 | 2, text: string) => {
    const mode = modeOf(options, descriptor);
    if (mode === 'inherit') attempt.write(descriptor, text);
    if (mode !== 'pipe' || (result.code && !signalOf(result))) return null;
    return options.encoding && options.encoding !== 'buffer'
      ? Buffer.from(text).toString(options.encoding)
      : Buffer.from(text);
  };
  const [stdout, stderr] = [output(1, result.stdout), output(2, result.stderr)];
  const error = startError('spawnSync', call, result);
  const ending = { status: result.status, signal: signalOf(result), ...(error && { error }) };
  return { result, returned: { ...ending, stdout, stderr, output: [null, stdout, stderr], pid: 2 } };
}

function execSync(attempt: Attempt, call: Call) {
  const { result, returned } = spawnSync(attempt, call);
  if (!call.options.stdio) attempt.write(2, result.stderr);
  if (result.status === 0) return returned.stdout;
  throw Object.assign(returned.error ?? failure(call, result), returned);
}

function spawn(attempt: Attempt, call: Call, onEnd?: (result: ChildResult) => void): object {
  const { options } = call;
  const [stdout, stderr] = [new Readable(attempt), new Readable(attempt)];
  let written = '';
  let endInput = (_: string) => {};
  const piped = new Promise<string>((ended) => {
    endInput = ended;
  });
  const stdin = Object.assign(new EventEmitter(), {
    write(data: unknown) {
      written += data;
      return true;
    },
    end: (data: unknown = '') => endInput(written + data),
  });
  // A script that has not closed the child's input in this turn is taken to send no more.
  attempt.later(() => endInput(written));

  const child = new EventEmitter();
  const input = modeOf(options, 0) === 'pipe' ? piped : call.child.input;
  const { unref } = attempt.runChild({ ...call.child, input }, (result) => {
    for (const [descriptor, stream, text] of [
      [1, stdout, result.stdout],
      [2, stderr, result.stderr],
    ] as const) {
      if (modeOf(options, descriptor) === 'inherit') attempt.write(descriptor, text);
      stream.open(once(text));
    }
    attempt.later(() => {
      const error = !signalOf(result) && startError('spawn', call, result);
      onEnd?.(result);
      if (!error) child.emit('exit', result.status, signalOf(result));
      else if (!onEnd) child.emit('error', error);
      child.emit('close', error ? -2 : result.status, signalOf(result));
    });
  });
  const ifPiped = (descriptor: number, stream: object) =>
    modeOf(options, descriptor) === 'pipe' ? attempt.offer('stream', stream) : null;
  const streams = { stdin: ifPiped(0, stdin), stdout: ifPiped(1, stdout), stderr: ifPiped(2, stderr) };
  return attempt.offer('ChildProcess', Object.assign(child, streams, { unref, pid: 2 }));
}

function exec(attempt: Attempt, call: Call): object {
  return spawn(attempt, call, (result) => {
    const killed = signalOf(result) !== null;
    const ending = { code: result.status, killed, signal: signalOf(result) };
    const error = (!killed && startError('spawn', call, result)) || Object.assign(failure(call, result), ending);
    call.callback?.(result.status === 0 ? null : error, result.stdout, result.stderr);
  });
}

export function createChildProcess(attempt: Attempt): object {
  const taking =
    <T>(work: (attempt: Attempt, call: Call) => T, usesShell: boolean) =>
    (command: string, ...rest: unknown[]) =>
      work(attempt, readCall(attempt, command, rest, usesShell));
  const withPromise = (start: (command: string, ...rest: unknown[]) => object) =>
    Object.assign(start, {
      [PROMISIFIED]: (command: string, ...rest: unknown[]) =>
        new Promise((done, fail) => {
          const callback: Callback = (error, stdout, stderr) =>
            error ? fail(Object.assign(error, { stdout, stderr })) : done({ stdout, stderr });
          start(command, ...rest, callback);
        }),
    });
  return {
    exec: withPromise(taking(exec, true)),
    execFile: withPromise(taking(exec, false)),
    execSync: taking(execSync, true),
    execFileSync: taking(execSync, false),
    spawn: taking(spawn, false),
    spawnSync: taking((_, call) => spawnSync(attempt, call).returned, false),
  };
}
