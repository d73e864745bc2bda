import type { QuirkId } from '../protocol/quirks';

/** Why something happened. */
export interface Cause {
  /** A clause, such as "`guard` denied the Write call". */
  text: string;
  detail?: string;
  hookId?: string;
  quirk?: QuirkId;
}
