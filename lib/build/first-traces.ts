import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { FIRST_EXAMPLE } from '../../app/_playground/store/first-example';
import { openingSnapshot } from '../../app/_playground/store/opening-snapshot';
import { loadExamples } from '../../app/examples/_gallery/catalog';
import { LESSONS } from '../../app/learn/_lessons';
import { lessonSnapshot } from '../../app/learn/_lessons/lesson';
import { snapshotJob } from '../share/snapshot-job';
import { TRACES_FOLDER } from './read-first-trace';
import { startSandboxThread } from './sandbox-thread';

/** What the playground, each lesson and each example open on, by the name of its trace. */
export function openings() {
  return [
    { name: 'playground', snapshot: FIRST_EXAMPLE },
    ...LESSONS.map((lesson) => ({ name: `lesson-${lesson.id}`, snapshot: lessonSnapshot(lesson) })),
    ...loadExamples().map(({ card, scenario }) => ({
      name: `example-${card.id}`,
      snapshot: openingSnapshot(scenario),
    })),
  ];
}

/** Writes the trace that each opening shows until the sandbox has started. One with no verdict is null. */
export async function buildFirstTraces(sandboxFolder: string): Promise<void> {
  rmSync(TRACES_FOLDER, { recursive: true, force: true });
  mkdirSync(TRACES_FOLDER, { recursive: true });
  const sandbox = startSandboxThread(sandboxFolder);
  try {
    for (const { name, snapshot } of openings()) {
      const trace = await sandbox.run(snapshotJob(snapshot));
      const hasVerdict = !trace.error && trace.steps.every(({ outcome }) => outcome !== 'unknown');
      writeFileSync(`${TRACES_FOLDER}/${name}.json`, JSON.stringify(hasVerdict ? trace : null));
    }
  } finally {
    await sandbox.stop();
  }
}
