import { type RefObject, useCallback, useRef, useState } from 'react';
import type { PlaygroundHandle } from '@/app/_playground/playground';
import type { Runner } from '@/lib/engine/host';
import type { CaseResult } from '@/lib/scenario/types';
import { allMet, goalsOf, type Standing } from '../_lessons/goals';
import type { Lesson } from '../_lessons/lesson';
import { markDone } from './progress';

/** How the learner's latest code does, and the listener that the playground gives its test results to. */
export function useStanding(lesson: Lesson, playground: RefObject<PlaygroundHandle | null>) {
  const [standing, setStanding] = useState<Standing>();
  const latest = useRef<AbortController>(null);

  const onTests = useCallback(
    async (results: CaseResult[]) => {
      latest.current?.abort();
      latest.current = new AbortController();
      const { signal } = latest.current;
      const settle = (now: Standing) => {
        if (signal.aborted) return;
        setStanding(now);
        if (allMet(goalsOf(lesson, now))) markDone(lesson.id);
      };
      const scenario = playground.current?.snapshot().scenario;
      if (!scenario || !lesson.demand || !allMet(goalsOf({ checks: lesson.checks }, { results })))
        return settle({ results });
      // The last answer stays until the next is known, so that the page does not jump at each key.
      setStanding((before) => ({ ...before, results }));

      const runner: Runner = {
        async run(job) {
          if (signal.aborted || !playground.current) throw new Error('No longer wanted.');
          return playground.current.runJob(job);
        },
        dispose: async () => {},
      };
      const met = import('../_lessons/demands').then(({ meetsDemand }) =>
        meetsDemand({ lesson, scenario, results, runner }),
      );
      settle({ results, meetsDemand: await met.catch(() => undefined) });
    },
    [lesson, playground],
  );
  return { standing, onTests };
}
