import type { Process } from '../process';

export type Flavour = 'node' | 'tsx' | 'bun';

export interface Script {
  flavour: Flavour;
  path: string;
  args: string[];
  /** Code given on the command line or on stdin. */
  text?: string;
}

export interface ChildRequest extends Pick<Process, 'name' | 'args' | 'cwd' | 'env' | 'signal'> {
  input: string | Promise<string>;
}

export interface ChildResult {
  /** Null, with a `code`, where it did not start or ran out of time. */
  status: number | null;
  code?: string;
  stdout: string;
  stderr: string;
}

/** What the shell's bundle lends to that of the scripts. */
export interface Services {
  refuse(need: string): never;
  killed(): Error;
  closedDevices(process: Process): string[];
  runChild(parent: Process, request: ChildRequest): Promise<ChildResult>;
}
