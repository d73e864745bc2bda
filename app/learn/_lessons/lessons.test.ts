import { afterAll, describe, expect, test } from 'vitest';
import { diagnose } from '@/lib/diagnose';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { memoryFiles } from '@/lib/hosts/shared/memory-files';
import { checkCase } from '@/lib/scenario/check';
import { planCases } from '@/lib/scenario/jobs';
import { readScenario } from '@/lib/scenario/read';
import { writeScenario } from '@/lib/scenario/write';
import { LESSONS } from '.';
import { goalsOf } from './demands';
import { lessonSnapshot, solvedFiles } from './lesson';

const runner = createNodeRunner({ jobs: 2 });
afterAll(() => runner.dispose());

// Through the file format, so that a misspelt expectation is an error and not a pass.
function check(lesson, files) {
  const { scenario } = readScenario(writeScenario(lessonSnapshot(lesson, files).scenario), 'lesson.hooks.yaml');
  return Promise.all(
    planCases(scenario).map(async (planned) => checkCase(planned, await runner.run(planned.job), { strict: false })),
  );
}

describe.each(LESSONS)('$id', (lesson) => {
  test('the starting code runs, and fails the check that the playground opens on', async () => {
    const results = await check(lesson, lesson.setup.files);
    expect(results.flatMap(({ trace }) => trace.error ?? [])).toEqual([]);
    expect(results[0].status).toBe('failed');
  });

  test('the solution passes every check and draws no diagnosis', async () => {
    const files = solvedFiles(lesson);
    const results = await check(lesson, files);
    expect(results.flatMap(({ mismatches }) => mismatches)).toEqual([]);
    expect(results.map(({ status }) => status)).toEqual(lesson.checks.map(() => 'passed'));
    expect(goalsOf(lesson, results).filter(({ met }) => !met)).toEqual([]);
    const { trace } = results[0];
    expect(diagnose(trace, memoryFiles(files, trace.folders))).toEqual([]);
  });
});
