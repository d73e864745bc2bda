// How a step ends that is about one event.
import { EVENTS } from '../../protocol/events';
import type { Cause } from '../cause';
import { confirmEvent } from '../surface/user';
import type { Effect, HookRun } from '../trace';
import { code } from '../words';
import type { Ending } from './conclude';
import { readEnvFile } from './env-file';
import type { Fired } from './fire';
import type { StepLog } from './step-log';

/** `fired` is the log's latest phase. */
export function eventEnding(log: StepLog, fired: Fired): Ending {
  const { session } = log;
  const { phase, rewrite } = fired;
  const { guards, envFile } = EVENTS[phase.event];
  const cause = log.place(fired.cause ?? plainCause(fired));
  log.halt = fired.halt && log.place(fired.halt);
  if (fired.asked) return askForm(log);
  if (fired.decision === 'ask') return confirmEvent(log, fired);

  const blocked = fired.decision === 'deny';
  if (!blocked && typeof phase.input.command_name === 'string') session.skills.add(phase.input.command_name);
  const env = envFile ? readEnvFile(session) : undefined;
  const result = env ? { ...fired.result, env } : fired.result;
  const anyRan = phase.runs.some((run) => !run.forced);
  return {
    outcome: blocked ? 'blocked' : 'proceeded',
    word: guards?.[blocked ? 'blocked' : 'proceeded'] ?? (anyRan ? 'Done' : 'Nothing ran'),
    cause,
    ...(!guards && !anyRan && { tone: 'neutral' }),
    yields: { ...(result && { result }), ...(rewrite?.of === 'output' && { toolOutput: rewrite.after }) },
  };
}

/** The cause where no hook decided anything. */
function plainCause({ phase }: Fired): Cause {
  const runs = phase.runs.filter((run) => !run.forced);
  if (runs.length === 0)
    return {
      text: phase.summary.replace(/^./, (letter) => letter.toLowerCase()).replace(/\.$/, ''),
      quirk: phase.quirk,
    };

  const named = (some: HookRun[]) => (some.length === 1 ? code(some[0]?.hook.name ?? '') : `${some.length} hooks`);
  const whoGave = (fate: Effect['fate']) => {
    const effects = phase.effects.filter((effect) => effect.fate === fate);
    const byParts = new Map<string, HookRun[]>();
    for (const run of runs) {
      const parts = new Set(effects.filter(({ hookId }) => hookId === run.hook.id).map(({ part }) => code(part)));
      const gift = [...parts].join(' and ');
      if (gift) byParts.set(gift, [...(byParts.get(gift) ?? []), run]);
    }
    return [...byParts].map(([gift, givers]) => `${named(givers)} gave ${gift}`).join(', and ');
  };
  const [applied, dropped] = [whoGave('applied'), whoGave('dropped')];
  if (applied) return { text: applied };
  if (dropped) return { text: `${dropped}, which ${phase.event} ignores` };
  const who = named(runs);
  return { text: EVENTS[phase.event].guards ? `${who} did not object` : `${who} ran and changed nothing` };
}

function askForm(log: StepLog): Ending {
  const { answer = 'allow' } = log.step;
  const accepts = answer === 'allow';
  const reply = accepts ? 'accepts' : 'declines';
  log.asked = true;
  log.phases.push({
    kind: 'user',
    label: 'User',
    answer,
    tone: accepts ? 'pass' : 'block',
    summary: `The user gets the form, and ${reply}.`,
  });
  const cause = log.place({ text: `no hook answered the form, so the user gets it and ${reply}` });
  return { outcome: accepts ? 'proceeded' : 'blocked', word: accepts ? 'Answered' : 'Refused', cause };
}
