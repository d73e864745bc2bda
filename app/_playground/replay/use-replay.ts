import { useEffect, useState } from 'react';
import { changeFromPast, type Difference } from '@/lib/replay/compare';
import { type Replayed, type Replayer, replayStretch, stretchesOf } from '@/lib/replay/stretches';
import { errorSentence } from '@/lib/scenario/explain';
import { errorMessage } from '../error-message';
import type { PickedFile } from '../open/picked-files';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { TYPING_PAUSE_MS } from '../store/run-loop';
import { type Dropped, readDropped } from './read-dropped';

/** Short, since the run after an edit waits for the stretch that is under way. */
const STRETCH_STEPS = 25;

export interface Row extends Replayed {
  /** Its place in the transcript, from 0. */
  index: number;
  change?: Difference;
}

export interface ReplayState {
  dropped?: Dropped;
  rows: Row[];
  isDone?: boolean;
  error?: string;
}

/** Sends the transcript through the hooks in the editor, and again after each edit. */
export function useReplay(picked: PickedFile[]): ReplayState {
  const { store } = usePlaygroundContext();
  const scenario = usePlayground((state) => state.work.snapshot.scenario);
  const [state, setState] = useState<ReplayState>({ rows: [] });

  useEffect(() => {
    let wanted = true;
    const show = (part: Partial<ReplayState>) => wanted && setState((before) => ({ ...before, ...part }));
    const replayer: Replayer = {
      setupFor: () => scenario,
      async run(job) {
        const trace = await store.getState().runJob(job);
        // The sandbox cannot tell which step ran away, and each further try would hang as long.
        if (trace.error) throw new Error(errorSentence(trace.error));
        return trace;
      },
    };
    async function replay() {
      const dropped = await readDropped(picked);
      const rows: Row[] = [];
      show({ dropped, rows: [] });
      for await (const stretch of stretchesOf(dropped.steps, STRETCH_STEPS)) {
        if (!wanted) return;
        for (const each of await replayStretch(stretch, replayer))
          rows.push({ ...each, index: rows.length, change: changeFromPast(each.recorded, each.now) });
        show({ rows: [...rows] });
      }
      show({ isDone: true });
    }
    show({ isDone: false, error: undefined });
    const timer = setTimeout(() => replay().catch((error) => show({ error: errorMessage(error) })), TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [store, picked, scenario]);

  return state;
}
