// Runs recorded steps through hooks, a stretch of one session at a time.
import type { Job, Replay } from '../engine/job';
import type { CaseTrace, StepTrace } from '../engine/trace';
import { errorSentence } from '../scenario/explain';
import { toJob } from '../scenario/jobs';
import type { Setup } from '../scenario/types';
import { portableStep } from './portable-step';
import { noVerdict, type Present, presentOf } from './present';
import type { Recorded } from './recorded';

/** Fixed, so that what a hook remembers, and with it the result, is the same on every machine. */
const STRETCH_STEPS = 100;
/** A trace holds each input several times. */
const STRETCH_CHARACTERS = 512 * 1024;
/** Each costs a whole time limit, so after this many in a stretch the rest of it is given up. */
const MOST_LOST = 3;
const TURNED_DOWN = 'the tool turned the call down at the time, before any hook saw it';

export interface Replayed {
  recorded: Recorded;
  now: Present;
  /** The step's part of the run, where it has one. */
  run?: { trace: CaseTrace; step: StepTrace };
  /** The hooks crashed or ran away. */
  isLost?: boolean;
}

export interface Replayer extends Omit<Replay, 'steps'> {
  /** The hooks to try. */
  setupFor(first: Recorded): Setup;
  /** `onStep` is for a host that can tell how far a job got. */
  run(job: Job, onStep: () => void): Promise<CaseTrace>;
}

/** The hooks cannot be run at all. */
export class ReplayError extends Error {
  override name = 'ReplayError';
}

export async function* stretchesOf(
  steps: AsyncIterable<Recorded> | Recorded[],
  most = STRETCH_STEPS,
): AsyncGenerator<Recorded[]> {
  let stretch: Recorded[] = [];
  let characters = 0;
  for await (const recorded of steps) {
    const [first] = stretch;
    const isFull = stretch.length === most || characters > STRETCH_CHARACTERS;
    if (first && (isFull || first.session !== recorded.session || first.branch !== recorded.branch)) {
      yield stretch;
      [stretch, characters] = [[], 0];
    }
    stretch.push(recorded);
    characters += JSON.stringify(recorded.step).length;
  }
  if (stretch.length > 0) yield stretch;
}

async function runSteps(steps: Recorded[], replayer: Replayer, mayLose = MOST_LOST): Promise<Replayed[]> {
  const [first] = steps;
  if (!first) return [];
  const { allHooks, network } = replayer;
  const replay = { allHooks, network, steps: steps.map(({ mode, skills }) => ({ mode, skills })) };
  let done = 0;
  const trace = await replayer.run(
    { ...toJob(replayer.setupFor(first), steps.map(portableStep)), replay },
    () => done++,
  );
  const { error } = trace;
  if (!error) {
    return steps.map((recorded, index) => {
      const step = trace.steps[index] as StepTrace;
      return { recorded, now: presentOf(step, trace), run: { trace, step } };
    });
  }
  if (error.kind !== 'runaway' && error.kind !== 'crash') throw new ReplayError(errorSentence(error));

  // The steps before the one that ended the job run again, and then the rest with that one first.
  const cut = Math.min(done, steps.length - 1);
  if (cut > 0)
    return [
      ...(await runSteps(steps.slice(0, cut), replayer)),
      ...(await runSteps(steps.slice(cut), replayer, mayLose)),
    ];
  const lost = mayLose > 1 ? [first] : steps;
  return [
    ...lost.map((recorded) => ({ recorded, now: noVerdict(errorSentence(error)), isLost: true })),
    ...(await runSteps(steps.slice(lost.length), replayer, mayLose - 1)),
  ];
}

/** One result for each step. Throws `ReplayError`. */
export async function replayStretch(stretch: Recorded[], replayer: Replayer): Promise<Replayed[]> {
  const runnable = stretch.filter(({ past }) => past.by !== 'tool');
  const results = new Map((await runSteps(runnable, replayer)).map((each) => [each.recorded, each]));
  return stretch.map((recorded) => {
    const result = results.get(recorded) ?? { recorded, now: noVerdict(TURNED_DOWN) };
    const { outcome, unmocked } = result.now;
    const isInDoubt = recorded.past.by === 'hook' && outcome === 'proceeded' && unmocked.length > 0;
    return isInDoubt
      ? { ...result, now: noVerdict('a hook refused it at the time, and one that could have has no mock') }
      : result;
  });
}
