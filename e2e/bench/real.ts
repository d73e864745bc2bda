import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '@/lib/hosts/node/package-path';
import { assertCanIsolate, recordJob } from '../recorder/isolate';
import { median, type Row, runProgram, showTime, timed } from './measure';
import { CALLBACKS, callbackProject, writeInput } from './projects';

const CASES = 40;
const RECORDED_CASES = 5;

/** A whole `hooklab test --real` process, canary and simulation included. It counts only if every case is confirmed. */
async function confirmAll(project: string): Promise<void> {
  const output = await runProgram(project, [process.execPath, packagePath('dist/cli.js'), 'test', '--real']);
  if (!output.includes(`: ${CASES} confirmed\n`)) throw new Error(`Expected ${CASES} to be confirmed:\n${output}`);
}

async function recordInTurn(): Promise<void> {
  for (let index = 0; index < RECORDED_CASES; index++) {
    const steps = [{ tool: 'Write', input: writeInput(index) }];
    await recordJob({ files: { 'hooks.ts': CALLBACKS }, callbacks: 'hooks.ts', steps });
  }
}

export async function benchReal(folder: string, rounds: number): Promise<Row[]> {
  const what = 'A case with `--real`';
  try {
    assertCanIsolate();
  } catch (error) {
    console.error((error as Error).message);
    return [{ what, measured: 'not run' }];
  }
  const project = callbackProject(folder, CASES);
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(packagePath('node_modules/@anthropic-ai'), join(project, 'node_modules/@anthropic-ai'));
  // The first run also bundles the recorder.
  await recordInTurn();
  const times = { real: [] as number[], recorder: [] as number[] };
  for (let round = 0; round < rounds; round++) {
    times.recorder.push((await timed(recordInTurn)) / RECORDED_CASES);
    times.real.push((await timed(() => confirmAll(project))) / CASES);
  }
  const [real, recorder] = [median(times.real), median(times.recorder)];
  const measured = `${showTime(real)}, ${(real / recorder).toFixed(2)} of the recorder's ${showTime(recorder)}`;
  return [{ what, measured, target: "under 0.6 of the recorder's time", met: real < 0.6 * recorder }];
}
