import { afterAll, describe, expect, test } from 'vitest';
import { diagnose } from '@/lib/diagnose';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { memoryFiles } from '@/lib/hosts/shared/memory-files';
import { LESSONS } from '.';
import { goalsOf } from './goals';
import { solvedFiles } from './lesson';
import { standingOf } from './test-support';

const runner = createNodeRunner({ jobs: 2 });
afterAll(() => runner.dispose());

describe.each(LESSONS)('$id', (lesson) => {
  test('the starting code runs, and fails the check that the playground opens on', async () => {
    const { results } = await standingOf(lesson, lesson.setup.files, runner);
    expect(results.flatMap(({ trace }) => trace.error ?? [])).toEqual([]);
    expect(results[0].status).toBe('failed');
  });

  test('the solution passes every check and draws no diagnosis', async () => {
    const files = solvedFiles(lesson);
    const standing = await standingOf(lesson, files, runner);
    const { results } = standing;
    expect(results.flatMap(({ mismatches }) => mismatches)).toEqual([]);
    expect(results.map(({ status }) => status)).toEqual(lesson.checks.map(() => 'passed'));
    expect(goalsOf(lesson, standing).filter(({ met }) => !met)).toEqual([]);
    const { trace } = results[0];
    expect(diagnose(trace, memoryFiles(files, trace.folders))).toEqual([]);
  });
});
