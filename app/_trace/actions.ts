import type { QuickFix } from '@/lib/diagnose/types';
import type { Injection } from '@/lib/engine/job';
import type { Reveal } from './location-link';

/** What the user can do from a trace. A control whose handler is absent is not drawn. */
export interface TraceActions {
  onReveal?: Reveal;
  /** Receives the step's whole new `inject` list. */
  onInject?: (injections: Injection[]) => void;
  /** Takes the injections out of every step. Absent where there are none. */
  onDropInjections?: () => void;
  onQuickFix?: (fix: QuickFix) => void;
  onCallSkipped?: () => void;
  /** Receives the name of a function that looks like a hook and is not registered. */
  onRegister?: (name: string) => void;
}
