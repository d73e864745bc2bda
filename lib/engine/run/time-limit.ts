// How long a hook may take.
import type { RegisteredHook } from '../../config/types';
import { EVENTS } from '../../protocol/events';
import type { HookEvent, HookKind } from '../../protocol/names';
import type { Session } from '../session';
import { sessionVariable } from './hook-env';

const MODEL_TIMEOUTS_S: Partial<Record<HookKind, number>> = { prompt: 30, agent: 60 };
const LONGEST_END_S = 60;

/** All SessionEnd hooks share one budget. A variable sets it, or else the longest `timeout` outside plugins. */
function sessionEndLimitS(session: Session, own: number | undefined): number {
  const fixed = Number(sessionVariable(session, 'CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS')) / 1000;
  if (fixed > 0) return Math.min(own || fixed, fixed);
  const usual = EVENTS.SessionEnd.timeoutS;
  const raised = session.config.groups
    .filter(({ event, dropped, origin }) => event === 'SessionEnd' && !dropped && origin.source !== 'plugin')
    .flatMap(({ hooks }) => hooks.map(({ timeout = 0 }) => timeout));
  return Math.min(own || usual, Math.max(usual, ...raised), LONGEST_END_S);
}

/** A `timeout` of 0 counts as none, and a negative one expires at once. */
export function timeLimitMs(session: Session, event: HookEvent, { timeout, handler }: RegisteredHook): number {
  const own = timeout || MODEL_TIMEOUTS_S[handler.type];
  const seconds = event === 'SessionEnd' ? sessionEndLimitS(session, own) : own || EVENTS[event].timeoutS;
  return Math.max(Math.round(seconds * 1000), 0);
}
