import type { JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import type { Probe } from '../host';
import type { Session } from '../session';
import type { HookRun } from '../trace';

/** One event, as each of its hooks gets it. */
export interface Firing {
  session: Session;
  event: HookEvent;
  input: JsonObject;
  /** The input as one line of JSON. */
  json: string;
  toolUseID?: string;
  /** Milliseconds since the step began. */
  now(): number;
}

/** The call of one hook. */
export interface Call extends Firing {
  run: HookRun;
  probe: Probe;
  signal: AbortSignal;
}
