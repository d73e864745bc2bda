import type { JsonObject } from '../../protocol/json';
import type { HookOutput, SpecificOutput } from '../../protocol/outputs';
import type { QuirkId } from '../../protocol/quirks';
import type { HookRun } from '../trace';

export interface Failure {
  kind: NonNullable<HookRun['failure']>['kind'];
  /** Its name among the parts of an answer: `timeout`, `exit 1`. */
  part: string;
  /** Follows the hook's name in a sentence: "exited with code 1". */
  clause: string;
  /** What the runtime quotes when the failure blocks. */
  quoted?: string;
  quirk?: QuirkId;
}

interface Block {
  by: 'decision' | 'exit-code' | 'verdict' | 'failure';
  /** In the runtime's words. */
  reason: string;
  /** The hook's own words, if it gave any. */
  own?: string;
}

/** A hook's reply as the runtime understands it, whatever kind of hook gave it. */
export interface Answer {
  run: HookRun;
  /** The valid output, less unknown keys. */
  output: HookOutput;
  /** Its `hookSpecificOutput`, where that names this event. */
  specific: SpecificOutput;
  /** The valid output as the hook wrote it. */
  written?: JsonObject;
  /** Plain output. */
  text?: string;
  async?: { timeoutMs?: number };
  block?: Block;
  halt?: { reason?: string };
  failure?: Failure;
  /** Fields taken out of `output` and `specific`, since the hook's `if` fits only loosely. */
  withheld?: string[];
  /** The failure is a callback's, and raises an error inside the runtime. */
  breaksOff?: boolean;
}

export function emptyAnswer(run: HookRun): Answer {
  return { run, output: {}, specific: {} };
}

export function saysAnything({ block, failure, text, output }: Answer): boolean {
  return Boolean(block ?? failure ?? text) || Object.keys(output).length > 0;
}

/** How the runtime refers to a hook in its messages. */
export function commandOf({ hook }: HookRun): string {
  return hook.handler.type === 'callback' ? 'callback' : hook.signature;
}
