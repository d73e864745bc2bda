// What a trace holds only for Python callbacks. Like the rest of it, these only ever gain optional fields.
import type { PythonMistake, SourceLocation } from '../config/listing';
import type { Activity, HookError } from './trace';

export interface PythonHookError extends HookError {
  /** Set where it is the SDK that fails, over the callback or its result. */
  mistake?: PythonMistake;
}

export interface PythonActivity extends Activity {
  /** The line at which it holds up the event loop, and so every other callback. */
  blocksAt?: SourceLocation;
}

export const mistakeOf = (error: PythonHookError | undefined) => error?.mistake;
export const blockingLine = (activity: PythonActivity) => activity.blocksAt;
