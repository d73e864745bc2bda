import type { RunError } from '../../../engine/trace';
import type { Attribution } from '../../shared/attribution';
import type { VirtualClock } from '../../shared/virtual-clock';
import type { WorkerSettings } from '../messages';
import type { Pacer } from './pacer';

/** What the cases of one worker share. */
export interface WorkerParts {
  settings: WorkerSettings;
  attribution: Attribution;
  clock: VirtualClock;
  pacer: Pacer;
  /** Ends the case that is running, and the worker with it. */
  abort(error: RunError): never;
}
