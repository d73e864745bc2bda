import { hookNameOf } from '../combine';
import type { StepLog } from './step-log';

/** Claude reads why a hook ended the turn, with the next prompt. */
export function noteHalt({ halt, phases, model }: StepLog): void {
  const phase = halt && phases[halt.phase];
  if (phase?.kind !== 'hooks') return;
  const reason = phase.runs.find(({ hook }) => hook.id === halt?.hookId)?.output?.stopReason;
  if (reason)
    model.push({
      label: 'Context',
      text: `${hookNameOf(phase)} hook stopped continuation: ${reason}`,
      hookId: halt?.hookId,
    });
}
