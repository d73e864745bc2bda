import { openingSnapshot } from '@/app/_playground/store/opening-snapshot';
import type { Step } from '@/lib/engine/job';
import type { Expectation, Scenario, ScenarioCase, ScenarioStep, Setup } from '@/lib/scenario/types';
import type { Snapshot } from '@/lib/share/types';
import type { Demand } from './goals';

export type Check = { name: string } & Pick<Setup, 'mocks'> &
  ((Step & { expect: Expectation }) | { steps: ScenarioStep[] });

/** In its sentences, `backticks` mark code. */
export interface Lesson {
  /** Its route, and the key of its saved draft and progress. */
  id: string;
  title: string;
  summary: string;
  body: (string | { code: string })[];
  task: string;
  hint: string;
  /** Shown once the checks pass. */
  takeaway: string;
  /** The starting project. The editor opens its first file. */
  setup: Setup & { files: Record<string, string> };
  /** The playground opens on the first, which is one that the starting code fails. */
  checks: [Check, ...Check[]];
  /** A further check, of something that a scenario cannot expect. */
  demand?: Demand;
  /** For the demand `unseen`: checks that are not shown, so that a list of the shown calls is no solution. */
  unseen?: Check[];
  /** Its checks make hooks fail on purpose. Elsewhere a hook that fails is a check that fails. */
  hooksFail?: boolean;
  solution: { file: string; find: string; replace: string }[];
}

export function solvedFiles({ id, setup, solution }: Lesson): Record<string, string> {
  const files = { ...setup.files };
  for (const { file, find, replace } of solution) {
    const text = files[file];
    if (!text?.includes(find)) throw new Error(`The solution of lesson ${id} does not fit ${file}: ${find}`);
    files[file] = text.replace(find, () => replace);
  }
  return files;
}

/** Each case has the lesson's mocks as its own, so that making the server quick is no solution. */
export function casesOf({ setup: { mocks }, hooksFail }: Lesson, checks: Check[]): ScenarioCase[] {
  const strict = <T extends ScenarioStep>(step: T): T =>
    step.expect && !hooksFail ? { ...step, expect: { ...step.expect, failures: [] } } : step;
  return checks.map((check) => ({
    ...(mocks && { mocks }),
    ...('steps' in check ? { ...check, steps: check.steps.map(strict) } : strict(check)),
  }));
}

export function lessonSnapshot(lesson: Lesson, files = lesson.setup.files): Snapshot {
  const { title, setup, checks } = lesson;
  const scenario: Scenario = { version: 1, name: title, ...setup, files, cases: casesOf(lesson, checks) };
  return { ...openingSnapshot(scenario), scenario, activeFile: Object.keys(files)[0] };
}

export type LessonHeading = Pick<Lesson, 'id' | 'title' | 'summary'>;

/** What a list needs of a lesson, so that a page carries no other lesson's code. */
export function headingOf({ id, title, summary }: Lesson): LessonHeading {
  return { id, title, summary };
}
