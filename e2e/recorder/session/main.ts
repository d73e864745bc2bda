// One case on the real runtime: reads its job from stdin and prints its recording. isolate.ts starts it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expandPlaceholders } from '@/lib/protocol/placeholders';
import { NOBODY, RESULT_PREFIX, type RecorderJob } from '../types';
import { converse } from './converse';
import { describeStep, tracersOf } from './describe';
import { driverFor } from './drivers';
import { Journal } from './journal';
import { layOutFiles, loadOptions } from './project';

function becomeNobody(): void {
  if (!process.setgroups || !process.setgid || !process.setuid) throw new Error('cannot change the user');
  process.setgroups([]);
  process.setgid(NOBODY);
  process.setuid(NOBODY);
}

async function recordSession(root: string): Promise<string> {
  const folders = { project: join(root, 'project'), home: join(root, 'home') };
  for (const folder of Object.values(folders)) mkdirSync(folder);
  const journal = new Journal(join(root, 'journal'));
  writeFileSync(journal.path, '');

  const job = expandPlaceholders<RecorderJob>(JSON.parse(await text(process.stdin)), folders);
  const tracers = tracersOf(job);
  layOutFiles(job, folders, journal);
  const options = await loadOptions(job, root, journal);
  const context = { job, journal, ...folders };
  const driver = await driverFor(context);
  await converse(context, options, driver);

  const log = journal.read();
  const crash = log.find((entry) => entry.kind === 'crash');
  if (crash && !driver.mayCrash) throw new Error(crash.reason);
  const steps = driver.observe(log).map((observation) => describeStep(observation, tracers));
  return JSON.stringify({ steps, log })
    .replaceAll(folders.project, '{{project}}')
    .replaceAll(folders.home, '{{home}}')
    .replaceAll(root, '{{tmp}}');
}

try {
  becomeNobody();
  const result = await recordSession(String(process.argv[2]));
  process.stdout.write(`\n${RESULT_PREFIX}${result}\n`, () => process.exit(0));
} catch (error) {
  process.stderr.write(`${error instanceof Error ? error.message : error}\n`, () => process.exit(1));
}
