import type { Runner } from '@/lib/engine/host';
import { checkCase } from '@/lib/scenario/check';
import { planCases } from '@/lib/scenario/jobs';
import { readScenario } from '@/lib/scenario/read';
import { writeScenario } from '@/lib/scenario/write';
import { meetsDemand } from './demands';
import { allMet, goalsOf, type Standing } from './goals';
import { type Lesson, lessonSnapshot } from './lesson';

/** Judges a lesson's files as the page does, but through the file format, so that a misspelt expectation is an error. */
export async function standingOf(lesson: Lesson, files: Record<string, string>, runner: Runner): Promise<Standing> {
  const { scenario } = readScenario(writeScenario(lessonSnapshot(lesson, files).scenario), 'lesson.hooks.yaml');
  const results = await Promise.all(
    planCases(scenario).map(async (planned) => checkCase(planned, await runner.run(planned.job))),
  );
  if (!allMet(goalsOf({ checks: lesson.checks }, { results }))) return { results };
  return { results, meetsDemand: await meetsDemand({ lesson, scenario, results, runner }) };
}
