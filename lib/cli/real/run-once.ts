// `hooklab run --real`: one step on the real runtimes, beside the simulation's.
import { join } from 'node:path';
import type { Job } from '../../engine/job';
import type { CaseTrace } from '../../engine/trace';
import { diskFiles } from '../../hosts/node/disk-files';
import { confirm, unconfirmedCase } from '../../real/confirm';
import { checkCase } from '../../scenario/check';
import { pick } from '../../scenario/jobs';
import { observed } from '../../scenario/suggest';
import type { Expectation } from '../../scenario/types';
import { Secrets } from '../../share/secrets';
import { gatherProject } from '../project/gather';
import type { RealReport } from '../testing/report';
import { RECORDINGS_FOLDER, recordingOf, saveRecording } from './recording';
import type { Real } from './runtimes';

const COMPARED = ['outcome', 'asked', 'hooks'];

export type RealStep = RealReport & { trace?: CaseTrace };

/** The runtime is expected to do what the simulation did. */
export function runOnReal(
  { runner, runtimes }: Real,
  job: Job,
  root: string,
  simulated: CaseTrace,
): Promise<RealStep[]> {
  const expectations = simulated.steps.map((step) => pick<Expectation>(observed(step, simulated.folders), COMPARED));
  const planned = { name: 'hooklab run', expectations };
  return Promise.all(
    runtimes.map(async (runtime) => {
      const run = await runner.play(job, simulated, runtime);
      if (typeof run === 'string') return unconfirmedCase(runtime.version, run);
      const confirmation = confirm(expectations, run, checkCase(planned, run.trace), checkCase(planned, simulated));
      if (confirmation.disagreements.length === 0) return { ...confirmation, trace: run.trace };
      const setup = { ...job, files: gatherProject(root, job, {}).files };
      const recordingFile = join(RECORDINGS_FOLDER, `run-${runtime.version}.recording.yaml`);
      const secrets = new Secrets(() => false);
      secrets.learn(simulated, diskFiles({ project: root, home: root }), root);
      saveRecording(recordingFile, recordingOf({ ...planned, setup }, run, confirmation), secrets);
      return { ...confirmation, trace: run.trace, recordingFile };
    }),
  );
}
