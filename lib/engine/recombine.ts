import { EVENTS } from '../protocol/events';
import type { Surface } from '../protocol/names';
import type { Folders } from '../protocol/placeholders';
import { combine } from './combine';
import type { Ruling } from './combine/round';
import { type Answer, saysAnything } from './read/answer';
import { readReply } from './read/read-reply';
import { runsInBackground } from './steps/background';
import type { HookPhase, HookRun } from './trace';

/** The answers in a finished phase that could change its result, in the order of registration. */
export function tellingAnswers(event: HookPhase['event'], runs: HookRun[]): Answer[] {
  const waitedFor = runs.filter((run) => !run.forced && !runsInBackground(run.hook));
  return waitedFor.map((run) => readReply(run, event)).filter(saysAnything);
}

/** What a phase would have come to had its answers arrived in this order. No hook runs again. */
export function recombine(
  { event, input, runs, respelled }: HookPhase,
  arrivals: Answer[],
  folders: Folders,
  surface?: Surface,
): Ruling {
  const position = ({ run }: Answer) => runs.findIndex(({ hook }) => hook.id === run.hook.id);
  const answers = EVENTS[event].inTurn ? arrivals : arrivals.toSorted((a, b) => position(a) - position(b));
  // The project may be gone by now, and which folders exist does not depend on the order.
  const files = { ...folders, kind: () => 'folder' as const };
  return combine({ event, input, files, surface, respelled, forked: 'agent_id' in input }, answers).ruling;
}
