import type { Binding } from '../assign';
import type { Shell } from '../state';

/** Answers with the status. `bindings` are the arguments that were written as assignments. */
export type Builtin = (shell: Shell, args: string[], name: string, bindings: Binding[]) => number | Promise<number>;
