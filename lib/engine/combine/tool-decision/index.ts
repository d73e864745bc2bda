// PreToolUse. The runtime has a second way to combine answers, for a call whose path it had to respell.
import type { Round, Ruling } from '../round';
import { decideAsWritten } from './as-written';
import { decideRespelled } from './respelled';

export function toolDecision(round: Round): Ruling {
  return round.respelled ? decideRespelled(round) : decideAsWritten(round);
}
