import type { Process } from '../process';
import { OUTPUT_LIMIT } from '../streams';
import { type Connections, type Interpreter, startInterpreter } from './interpreter';
import { Mirror, touch } from './mirror';

export interface PythonScript {
  argv: string[];
  /** One of these three. */
  path?: string;
  code?: string;
  module?: string;
  closedDevices?: string[];
}

/** What the script did before a sleep, or before its end. */
interface Stage {
  apply(): void;
  sleepMs: number;
}

/** Python cannot be paused, so it runs to its end at once, and its effects are then played out on the virtual clock. */
export interface PythonRun {
  stages: Stage[];
  exitCode: number;
  tookStdin: boolean;
  /** What the script went on to need, after the last stage. */
  lacks?: string;
}

const MAX_SLEEPS = 1000;

let started: Promise<Interpreter> | undefined;

class Recorder implements Connections, PythonRun {
  stages: Stage[] = [];
  exitCode = 1;
  tookStdin = false;
  lacks?: string;
  sleptMs = 0;
  private ended = false;
  private output = { 1: '', 2: '' };
  private decoders = { 1: new TextDecoder(), 2: new TextDecoder() };

  constructor(
    private process: Process,
    private mirror: Mirror,
    private input: Uint8Array,
  ) {}

  read(buffer: Uint8Array): number {
    const chunk = this.input.subarray(0, buffer.length);
    buffer.set(chunk);
    this.input = this.input.subarray(chunk.length);
    this.tookStdin = true;
    return chunk.length;
  }

  write(descriptor: 1 | 2, bytes: Uint8Array): void {
    if (this.output[descriptor].length > OUTPUT_LIMIT) return;
    this.output[descriptor] += this.decoders[descriptor].decode(bytes, { stream: true });
  }

  /** False once the script has ended. */
  hear(kind: string, value: string): boolean {
    if (kind === 'looks' || kind === 'reads' || kind === 'lists') {
      touch(this.process.machine.kit.disk, kind, value);
      return true;
    }
    if (kind === 'is-system') return this.process.machine.files.isSystem(value);
    if (this.ended) return false;
    if (this.stages.length >= MAX_SLEEPS) this.lacks = `to sleep over ${MAX_SLEEPS} times`;
    if (kind === 'lacks') this.lacks = value;
    if (kind === 'exit') this.exitCode = Number(value) & 255;
    this.ended = kind !== 'sleep' || this.lacks !== undefined;
    this.endStage(this.ended ? 0 : Number(value));
    return !this.ended;
  }

  private endStage(sleepMs: number): void {
    const { output, process } = this;
    const changeFiles = this.mirror.changes();
    const apply = () => {
      changeFiles();
      process.stdout.write(output[1]);
      process.stderr.write(output[2]);
    };
    this.stages.push({ apply, sleepMs });
    this.output = { 1: '', 2: '' };
    this.sleptMs += sleepMs;
  }
}

/** Python reads the time from these two, and must see its own sleeps pass. */
function withClocksAhead(aheadMs: () => number, work: () => void): void {
  const clocks = [Date, performance].map((clock) => ({ clock, now: clock.now }));
  for (const { clock, now } of clocks) clock.now = () => now.call(clock) + aheadMs();
  try {
    work();
  } finally {
    for (const { clock, now } of clocks) clock.now = now;
  }
}

export async function runPython(process: Process, script: PythonScript, input: string): Promise<PythonRun> {
  const { machine, cwd, env } = process;
  started ??= startInterpreter(machine.kit);
  try {
    const interpreter = await started;
    const recorder = new Recorder(
      process,
      new Mirror(interpreter.fs, machine.kit.disk),
      new TextEncoder().encode(input),
    );
    const request = { ...script, cwd, env, seed: Math.random(), pid: machine.newPid() };
    withClocksAhead(
      () => recorder.sleptMs,
      () => interpreter.run(request, recorder),
    );
    return recorder;
  } catch (thrown) {
    started = undefined;
    throw thrown;
  }
}
