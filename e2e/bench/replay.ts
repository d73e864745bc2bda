// Each part runs once, whatever `--rounds` says: the shell loop alone takes minutes.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '@/lib/hosts/node/package-path';
import { callLines } from '../cli/transcript';
import { peakMbOf, type Row, runProgram, showTime, timed } from './measure';
import { guardProject } from './projects';

const CALLS = Number(process.env.REPLAY_CALLS ?? 10_000);
const FILES = 4;
const FILE_BYTES = 256 * 1024 * 1024;

/** It counts only if it read every call and found the changes. */
async function replay(project: string, calls: number, changes: number, onStart?: (pid: number) => void): Promise<void> {
  const words = [process.execPath, packagePath('dist/cli.js'), 'replay', join(project, '../transcripts')];
  const output = await runProgram(project, words, onStart);
  if (!output.includes(`\n${changes} changes in ${calls} judged`))
    throw new Error(`Expected ${changes} changes in ${calls} calls:\n${output}`);
}

/** The transcripts lie beside the project, or they would be copied with it. */
function prepare(folder: string, calls: number): { project: string; transcripts: string } {
  const transcripts = join(folder, 'transcripts');
  mkdirSync(transcripts, { recursive: true });
  return { project: guardProject(folder, calls), transcripts };
}

export async function benchReplay(folder: string): Promise<Row[]> {
  const { project, transcripts } = prepare(join(folder, 'replay'), CALLS);
  const payloads = readFileSync(join(project, 'payloads.jsonl'), 'utf8').trim().split('\n');
  writeFileSync(
    join(transcripts, 'one.jsonl'),
    payloads.map((line) => callLines('Bash', JSON.parse(line).tool_input)).join(''),
  );
  const loopMs = await timed(() => runProgram(project, ['sh', 'loop.sh']));
  const replayMs = await timed(() => replay(project, CALLS, Math.ceil(CALLS / 2)));
  return [
    {
      what: `${CALLS.toLocaleString('en')} calls of the bash and jq guard in a shell loop`,
      measured: showTime(loopMs),
    },
    {
      what: 'The same, replayed from a transcript',
      measured: `${showTime(replayMs)}, ${(replayMs / loopMs).toFixed(2)} of the loop's time`,
      target: 'at most 0.6',
      met: replayMs <= 0.6 * loopMs,
    },
  ];
}

/** A hundred calls, of which the guard sees and blocks one. */
function hundredCalls(sessionId: string): string {
  const text = (kilobytes: number) => 'const value = compute("a line of code");\n'.repeat(kilobytes * 25);
  const call = (index: number) => {
    const file_path = `/Users/kim/app/src/${index}.ts`;
    if (index === 0) return callLines('Bash', { command: 'rm -rf build' }, { sessionId });
    if (index % 5 === 0) return callLines('Write', { file_path, content: text(8) }, { sessionId });
    return callLines('Read', { file_path }, { sessionId }, undefined, text(index === 1 ? 1000 : 20));
  };
  return Array.from({ length: 100 }, (_, index) => call(index)).join('');
}

export async function benchTranscripts(folder: string): Promise<Row[]> {
  const { project, transcripts } = prepare(join(folder, 'large'), 1);
  let hundreds = 0;
  for (let file = 0; file < FILES; file++) {
    for (let bytes = 0; bytes < FILE_BYTES; hundreds++) {
      const lines = hundredCalls(`session-${file}`);
      appendFileSync(join(transcripts, `${file}.jsonl`), lines);
      bytes += lines.length;
    }
  }
  const startMs = performance.now();
  const memoryMb = await peakMbOf((onStart) => replay(project, hundreds * 100, hundreds, onStart));
  return [
    {
      what: `Replay of 1 GB of transcripts, ${(hundreds * 100).toLocaleString('en')} calls: peak memory`,
      measured: `${Math.round(memoryMb)} MB, in ${showTime(performance.now() - startMs)}`,
      target: 'under 400 MB',
      met: memoryMb < 400,
    },
  ];
}
