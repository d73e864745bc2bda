import { packagePath } from '@/lib/hosts/node/package-path';
import { assertCanIsolate, recordJob } from '../recorder/isolate';
import { hooklabTest, median, peakMemoryMb, type Row, runProgram, showTime, timed } from './measure';
import { CALLBACKS, callbackProject, guardProject, largeRepository, writeInput } from './projects';

type Contestant = () => Promise<unknown>;

/** They take turns, so that a change in the machine's pace touches all alike. Gives each one's median time. */
async function sideBySide<Name extends string>(rounds: number, contestants: Record<Name, Contestant>) {
  const entries = Object.entries<Contestant>(contestants);
  const times = entries.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, [, run]] of entries.entries()) times[index]?.push(await timed(run));
  }
  return Object.fromEntries(entries.map(([name], index) => [name, median(times[index] ?? [])])) as Record<Name, number>;
}

/** The first of the callback cases, in a session of the real runtime with a scripted model. */
async function realCase(): Promise<void> {
  const steps = [{ tool: 'Write', input: writeInput(0) }];
  const recording = await recordJob({ files: { 'hooks.ts': CALLBACKS }, callbacks: 'hooks.ts', steps });
  if (recording.steps[0]?.expect.outcome !== 'blocked') throw new Error('The real runtime did not block the write.');
}

/** The first run also bundles the recorder, so it is not timed. */
async function canRunRealRuntime(): Promise<boolean> {
  try {
    assertCanIsolate();
    await realCase();
    return true;
  } catch (error) {
    console.error(`The real runtime is left out. ${(error as Error).message}`);
    return false;
  }
}

export async function benchCallbacks(folder: string, rounds: number): Promise<Row[]> {
  const contestant = (cases: number, module?: string) => {
    const project = callbackProject(folder, cases, module);
    return () => hooklabTest(project, cases);
  };
  const hasRuntime = await canRunRealRuntime();
  const { real, one, thousand, python, tenThousand } = await sideBySide(rounds, {
    real: hasRuntime ? realCase : async () => {},
    one: contestant(1),
    thousand: contestant(1000),
    python: contestant(1000, 'hooks.py'),
    tenThousand: contestant(10_000),
  });
  const memoryMb = await peakMemoryMb(callbackProject(folder, 10_000), 10_000);
  const speedUp = real / (thousand / 1000);
  const beside = (ms: number, comparison: string, met: boolean) =>
    hasRuntime ? { measured: `${showTime(ms)}, ${comparison}`, met } : { measured: showTime(ms) };

  return [
    { what: 'One case in the real runtime', measured: hasRuntime ? showTime(real) : 'not run' },
    {
      what: 'One case, cold',
      target: "under 0.5 of the runtime's time",
      ...beside(one, `${(one / real).toFixed(2)} of the runtime's time`, one < real / 2),
    },
    {
      what: '1,000 callback cases',
      target: 'at least 400 times faster a case',
      ...beside(thousand, `${Math.round(speedUp)} times faster a case`, speedUp >= 400),
    },
    {
      what: '1,000 Python callback cases',
      measured: `${showTime(python)}, ${(python / thousand).toFixed(1)} times the time in TypeScript`,
      target: 'at most 3 times',
      met: python <= 3 * thousand,
    },
    {
      what: '10,000 callback cases',
      measured: `${showTime(tenThousand)}, ${(tenThousand / thousand).toFixed(1)} times the time of 1,000`,
      target: 'at most 11 times',
      met: tenThousand <= 11 * thousand,
    },
    { what: 'Their peak memory', measured: `${Math.round(memoryMb)} MB`, target: 'under 400 MB', met: memoryMb < 400 },
  ];
}

export async function benchCommands(folder: string, rounds: number): Promise<Row[]> {
  const project = guardProject(folder, 300);
  const { loop, hooklab } = await sideBySide(rounds, {
    loop: () => runProgram(project, ['sh', 'loop.sh']),
    hooklab: () => hooklabTest(project, 300),
  });
  return [
    { what: '300 calls of a bash and jq guard in a shell loop', measured: showTime(loop) },
    {
      what: 'The same as 300 cases',
      measured: `${showTime(hooklab)}, ${(hooklab / loop).toFixed(2)} of the loop's time`,
      target: 'at most 0.8',
      met: hooklab <= 0.8 * loop,
    },
  ];
}

export async function benchCopy(folder: string, rounds: number): Promise<Row[]> {
  const more = 200;
  const project = largeRepository(folder, 20_000, [1, 1 + more]);
  // By the run's own clock, since the time to delete the copy at the end varies far more than the cases do.
  async function durationOf(cases: number): Promise<number> {
    const words = ['test', `${cases}.hooks.yaml`, '--jobs', '1', '--reporter', 'json'];
    const report = JSON.parse(await runProgram(project, [process.execPath, packagePath('dist/cli.js'), ...words]));
    if (report.passed !== cases) throw new Error(`Expected ${cases} to pass, not ${report.passed}.`);
    return report.durationMs;
  }
  const times = { one: [] as number[], many: [] as number[] };
  for (let round = 0; round < rounds; round++) {
    times.one.push(await durationOf(1));
    times.many.push(await durationOf(1 + more));
  }
  const one = median(times.one);
  const eachMs = (median(times.many) - one) / more;
  return [
    { what: '`copy` of 20,000 files: the first case', measured: showTime(one) },
    { what: 'Each later case', measured: showTime(eachMs), target: 'under 50 ms', met: eachMs < 50 },
  ];
}
