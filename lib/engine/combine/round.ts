import type { ProjectFiles } from '../../config/types';
import type { EventRow } from '../../protocol/events';
import type { JsonObject } from '../../protocol/json';
import type { HookEvent, Surface } from '../../protocol/names';
import type { Cause } from '../cause';
import type { Answer } from '../read/answer';
import type { HookPhase } from '../trace';
import type { Ledger } from './ledger';

/** The answers to one event, ready to be combined. */
export interface Round {
  event: HookEvent;
  row: EventRow;
  input: JsonObject;
  /** How the runtime names the event in its messages, such as `PreToolUse:Write`. */
  hookName: string;
  files: Pick<ProjectFiles, 'project' | 'home' | 'kind'>;
  /** Default: `sdk`. */
  surface?: Surface;
  /** It happens inside a subagent that the surface has sent to the background. */
  forked?: boolean;
  /** Hooks see the call's path in another spelling than the model wrote, as they do a relative one. */
  respelled?: boolean;
  /** The hooks deleted the folder that the event is about. */
  folderRemoved?: boolean;
  /** A matching hook is of a type that does not run here, and that has blocked the event already. */
  refused?: boolean;
  /** The answers that the runtime reads, in the order in which it does. */
  answers: Answer[];
  /** The callback that broke the event off, after all of `answers`. */
  brokenOffBy?: Answer;
  ledger: Ledger;
}

export type Decision = 'allow' | 'ask' | 'defer' | 'deny';

/** What the hooks of one event come to together. */
export interface Ruling {
  /** `deny` stands for every kind of block. */
  decision?: Decision;
  /** The cause of the decision, or of the result. */
  cause?: Cause;
  halt?: Cause;
  rewrite?: HookPhase['rewrite'];
  result?: JsonObject;
  /** What the user reads when asked. */
  question?: string;
  /** The user has to fill in a form. */
  asked?: boolean;
  permissionUpdates?: JsonObject[];
  /** What it rests on, though that was never recorded. Short sentences. */
  assumed?: string[];
}
