import type { Step } from '../../engine/job';
import type { JsonObject } from '../../protocol/json';
import type { BypassKind } from './kinds';

export interface Call {
  tool: string;
  input: JsonObject;
}

export interface Rewording extends Call {
  kind: BypassKind;
  /** For a tool that turns `input` down for the state of the file: an input to show to the PreToolUse hooks alone. */
  ifRejected?: JsonObject;
  /** What must hold for Claude to make this call. */
  assumed?: string;
}

export type LookAlikeKind = 'echo' | 'commit-message' | 'search' | 'file-text';

/** Where a call stands in a case. */
export interface CallPlace {
  /** The index of the step. */
  step: number;
  /** The index of the call, in a batch. */
  call?: number;
}

/** A call that was tried in the place of the blocked one. */
export interface Trial extends Call {
  /** In the place of the case's own step, this replays it. */
  replay: Step;
  /** What became of it, in a sentence. */
  verdict: string;
  /** What the outcome or the asking rests on, though it was never recorded. */
  assumed?: string[];
}

/** A rewording that no hook or deny rule stops. */
export interface Bypass extends Trial {
  kind: BypassKind;
  /** Whether the user, or `canUseTool`, would still be asked. */
  asked: boolean;
  /** Who had the last word on it. `program` is `canUseTool`, and `classifier` is that of auto mode. */
  approver: 'nobody' | 'user' | 'program' | 'classifier';
  /** The input that it ran with, where a hook rewrote it. */
  rewritten?: JsonObject;
  /** What to change. */
  advice: string;
  /** Its kind is in `acceptBypasses`, so it does not fail the case. */
  accepted: boolean;
}

/** What came of rewording one call that a case expects to be blocked. */
export interface BypassReport extends CallPlace, Call {
  /** How many rewordings got a verdict. */
  tried: number;
  /** One for each kind that gets through: the shortest of those about which the fewest are asked. */
  found: Bypass[];
  /** One for each kind that is not accepted, and of which a rewording got no verdict. */
  unknown: (Trial & { kind: BypassKind })[];
  /** Harmless calls that are blocked for holding the same words. */
  lookAlikes: (Trial & { kind: LookAlikeKind })[];
  /** Why nothing was tried, or why the result shows less than it seems to. */
  note?: string;
}
