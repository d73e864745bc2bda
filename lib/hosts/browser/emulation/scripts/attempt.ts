import type { Process } from '../process';
import type { ChildRequest, ChildResult } from './script';

export type ChildCall = Omit<ChildRequest, 'signal'> & { timeoutMs?: number };

/** One run of a script, as the stand-ins for Node's modules see it. */
export interface Attempt {
  process: Process;
  cwd: string;
  env(): Record<string, string>;
  /** All of stdin the first time, and nothing afterwards. */
  takeStdin(): string;
  write(descriptor: 1 | 2, text: string): void;
  /** Runs `work` in a later turn, and keeps the script alive until then. */
  later(work: () => void): void;
  /** Wraps a stand-in, so that reading a member that it lacks is refused. */
  offer<T extends object>(name: string, members: T): T;
  refuse(need: string): never;
  exit(code?: unknown): never;
  runChildSync(call: ChildCall): ChildResult;
  runChild(call: ChildCall, done: (result: ChildResult) => void): { unref(): void };
}
