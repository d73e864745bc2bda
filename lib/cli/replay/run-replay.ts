// Streams transcripts through the hooks. Only a few stretches are under way at once, which bounds the memory.
import { availableParallelism, homedir } from 'node:os';
import type { Runner } from '../../engine/host';
import type { Mocks } from '../../engine/job';
import type { Recorded } from '../../replay/recorded';
import { ReplayError, type Replayed, type Replayer, replayStretch, stretchesOf } from '../../replay/stretches';
import { describeUnread, TranscriptReader } from '../../replay/transcript/read';
import type { Setup } from '../../scenario/types';
import { UsageError } from '../errors';
import { loadProject } from '../project/setup';
import { Findings, type ReplayReport } from './findings';
import type { ReplayFlags } from './flags';
import { showReplayProgress } from './progress';
import { onBranch, unmockedSenders, withDeadSenders } from './setup';
import { type Reading, readTranscripts, type TranscriptFile } from './transcript-files';

/** For each worker. With fewer, the runner would see too little work to make a further copy of the project. */
const STRETCHES_AHEAD = 4;

export interface ReplayPlan {
  files: TranscriptFile[];
  setup: Setup & { root: string; mocks: Mocks };
  /** The other version's, under `--against`. */
  earlier?: Setup;
  flags: ReplayFlags;
  keepsChanges: boolean;
}

async function* chosen(steps: AsyncIterable<Recorded>, { filter, allHooks }: ReplayFlags): AsyncGenerator<Recorded> {
  const wanted = filter?.toLowerCase() ?? '';
  const holds = (value: unknown): boolean =>
    typeof value === 'object' && value !== null
      ? Object.values(value).some(holds)
      : String(value ?? '')
          .toLowerCase()
          .includes(wanted);
  for await (const recorded of steps) {
    const { step } = recorded;
    if ('reply' in step && !allHooks) continue;
    if (wanted === '' || holds('tool' in step ? [step.tool, step.input] : step)) yield recorded;
  }
}

export async function runReplay(
  plan: ReplayPlan,
  runner: Runner,
  signal: AbortSignal,
): Promise<{ report: ReplayReport; findings: Findings }> {
  const startMs = performance.now();
  const { files, setup, earlier, flags, keepsChanges } = plan;
  const { allHooks, allowNetwork: network } = flags;
  const mocks = network ? setup.mocks : withDeadSenders(setup.mocks);
  let stepsRun = 0;
  const replayerOf = (version: Setup): Replayer => ({
    allHooks,
    network,
    setupFor: ({ branch }) => ({ ...version, mocks, setup: onBranch(branch) }),
    run: (job, onStep) =>
      runner.run(job, {
        signal,
        onStep() {
          if (version === setup) stepsRun += 1;
          onStep();
        },
      }),
  });
  const { config } = await loadProject({ ...setup, mocks }, runner, signal);
  const findings = new Findings(config, {
    allHooks,
    keepsChanges,
    cutOff: network ? [] : unmockedSenders(setup.mocks),
  });
  for (const { message, location } of config.problems.filter(({ loses }) => loses !== 'key'))
    findings.warnings.add(location ? `${location.file}:${location.line}: ${message}` : message);

  const reader = new TranscriptReader({ here: { project: setup.root, home: homedir() }, keepsResults: allHooks });
  const reading: Reading = { bytes: 0, passedOver: [] };
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  const endProgress = showReplayProgress(() => ({
    changes: findings.counts.changes,
    steps: stepsRun,
    share: Math.min(1, reading.bytes / (bytes || 1)),
  }));
  const underWay: Promise<Replayed[][]>[] = [];
  // In the order of the transcripts, so that examples and groups are the same in every run.
  const takeOldest = async () => {
    const [now = [], before] = (await underWay.shift()) ?? [];
    for (const [index, each] of now.entries()) findings.add(each, before?.[index]);
  };
  try {
    const most = STRETCHES_AHEAD * (flags.jobs ?? availableParallelism());
    for await (const stretch of stretchesOf(chosen(readTranscripts(files, reader, reading, signal), flags))) {
      const results = Promise.all(
        [setup, ...(earlier ? [earlier] : [])].map((version) => replayStretch(stretch, replayerOf(version))),
      );
      // Its failure is reported when its turn comes.
      results.catch(() => {});
      if (underWay.push(results) >= most) await takeOldest();
    }
    while (underWay.length > 0) await takeOldest();
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    if (!signal.aborted) throw new UsageError(`The hooks could not be run. ${error.message}`);
  } finally {
    endProgress();
  }
  const report = {
    ...reader.counts,
    transcripts: files.length - reading.passedOver.length,
    against: flags.against,
    durationMs: Math.round(performance.now() - startMs),
    ...findings.summary(),
    unread: [...reading.passedOver, ...reader.unread.map(describeUnread)],
    ...(signal.aborted && { interrupted: true }),
  };
  return { report, findings };
}
