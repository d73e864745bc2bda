import { openingSnapshot } from '@/app/_playground/store/opening-snapshot';
import type { Step } from '@/lib/engine/job';
import type { Expectation, Scenario, ScenarioStep, Setup } from '@/lib/scenario/types';
import type { Snapshot } from '@/lib/share/types';
import type { Demand } from './demands';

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

export function lessonSnapshot({ title, setup, checks }: Lesson, files = setup.files): Snapshot {
  const scenario: Scenario = { version: 1, name: title, ...setup, files, cases: checks };
  return { ...openingSnapshot(scenario), scenario, activeFile: Object.keys(files)[0] };
}

export type LessonHeading = Pick<Lesson, 'id' | 'title' | 'summary'>;

/** What a list needs of a lesson, so that a page carries no other lesson's code. */
export function headingOf({ id, title, summary }: Lesson): LessonHeading {
  return { id, title, summary };
}
