import type { ConfigAssumption } from '../../config/types';
import { QUIRKS } from '../../protocol/quirks';
import { toolUses } from '../job';
import { fitsWildcard } from '../permissions/rule';
import { toolName } from '../session';
import { backgroundNotices } from '../surface/background';
import type { Outcome, StepTrace, Tone, Verdict } from '../trace';
import { sentence } from '../words';
import { collectBackground } from './background';
import type { PlacedCause, StepLog } from './step-log';

export interface Ending {
  outcome: Exclude<Outcome, 'unknown'>;
  /** The verdict's first word. */
  word: string;
  cause: PlacedCause;
  /** Set where the outcome's own tone would say too much. */
  tone?: Tone;
  yields?: Pick<StepTrace, 'toolInput' | 'toolOutput' | 'result' | 'batch'>;
  /** No request to the model follows, though no hook halted the turn. */
  endsTurn?: boolean;
}

const TONES = { proceeded: 'pass', blocked: 'block', deferred: 'defer' } as const;

export function endsTurn(log: StepLog, ending: Ending): boolean {
  return log.halt !== undefined || ending.outcome === 'deferred' || ending.endsTurn === true;
}

/** Where the turn ends, what was meant for the model waits for the next prompt, if `goesOn` says that there is one. */
export function conclude(log: StepLog, ending: Ending, goesOn: boolean): StepTrace {
  const { outcome, yields } = ending;
  const { session, step, phases, asked, user } = log;
  const { unknown, delivered } = log.record;
  user.push(...backgroundNotices(session));
  const forModel = [...log.model, ...collectBackground(session)];
  const isLastWord = endsTurn(log, ending);
  if (isLastWord) {
    session.unsent.push(...forModel);
    for (const effect of goesOn ? [] : log.needModel)
      Object.assign(effect, { fate: 'dropped', reason: 'The turn ends, so Claude never reads it' });
  }
  if (unknown) {
    // Everything after that hook would be a guess.
    const known = phases.slice(0, unknown.phase + 1);
    Object.assign(known.at(-1) ?? {}, { tone: 'warn', summary: sentence(unknown.text) });
    const verdict = verdictOf('Unknown', 'warn', unknown);
    return { step, outcome: 'unknown', asked: false, halted: false, verdict, phases: known, model: [], user: [] };
  }
  const halted = log.halt !== undefined;
  return {
    step,
    outcome,
    asked,
    halted,
    ...yields,
    verdict: judge(log, ending),
    phases,
    model: isLastWord ? delivered : [...delivered, ...forModel],
    user,
    ...doubts(log),
  };
}

function doubts(log: StepLog): Pick<StepTrace, 'assumed' | 'warnings'> {
  const called = toolUses(log.step).map(({ tool }) => toolName(log.session, tool));
  const fired = log.phases.flatMap((phase) => (phase.kind === 'hooks' ? phase.event : []));
  const bearsOnStep = ({ tools, events }: ConfigAssumption) =>
    (!tools && !events) ||
    called.some((tool) => tools?.some((entry) => fitsWildcard(entry, tool))) ||
    fired.some((event) => events?.includes(event));
  log.assume(log.session.assumed.filter(bearsOnStep).map(({ text }) => text));
  const { assumed, warnings } = log.record;
  return {
    ...(assumed.size > 0 && { assumed: [...assumed] }),
    ...(warnings.size > 0 && { warnings: [...warnings] }),
  };
}

/** Where something went ahead, a halt or a guard that did nothing matters more than why it did. */
export function judge({ halt, failedGuards: [failedGuard] }: StepLog, { outcome, word, cause, tone }: Ending): Verdict {
  if (outcome !== 'proceeded') {
    const verdict = verdictOf(word, TONES[outcome], cause);
    return halt ? { ...verdict, cause: `${verdict.cause}, and the turn ends` } : verdict;
  }
  if (halt) return verdictOf(word, 'warn', { ...halt, text: `the turn then ends, because ${halt.text}` });
  if (failedGuard) return verdictOf(word, 'warn', failedGuard);
  return verdictOf(word, tone ?? TONES[outcome], cause);
}

function verdictOf(word: string, tone: Tone, { text, detail, quirk, hookId, phase }: PlacedCause): Verdict {
  const explanation = detail ?? (quirk && QUIRKS[quirk].summary);
  return {
    tone,
    word,
    cause: text,
    ...(explanation && { detail: explanation }),
    ...(quirk && { quirk }),
    ...(hookId && { hookId }),
    phase,
  };
}
