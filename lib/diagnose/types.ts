import type { SourceLocation } from '../config/types';
import type { QuirkId } from '../protocol/quirks';

/** Replaces the first `find` at or after the start of a line. */
export interface QuickFix {
  title: string;
  file: string;
  line: number;
  find: string;
  replace: string;
}

export interface Diagnosis {
  /** The stable id of its rule, such as `matcher-case`. */
  rule: string;
  severity: 'error' | 'warning';
  /** What is wrong and what the runtime will do; `backticks` mark code. */
  message: string;
  /** How to mend it. */
  cure: string;
  location?: SourceLocation;
  groupId?: string;
  hookId?: string;
  quirk?: QuirkId;
  /** Given only where the fix is certain. */
  quickFix?: QuickFix;
}
