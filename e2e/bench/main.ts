// `npm run bench -- [--rounds N] [PART...]` prints a Markdown table. The method is in docs/benchmarks.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchCallbacks, benchCommands, benchCopy } from './cli';
import type { Row } from './measure';
import { benchPage } from './page';
import { benchReal } from './real';
import { benchReplay, benchTranscripts } from './replay';

const PARTS: Record<string, (folder: string, rounds: number) => Promise<Row[]>> = {
  callbacks: benchCallbacks,
  commands: benchCommands,
  copy: benchCopy,
  replay: benchReplay,
  transcripts: benchTranscripts,
  real: benchReal,
  page: benchPage,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '5' } },
});
const rounds = Number(values.rounds);
if (!Number.isInteger(rounds) || rounds < 1 || positionals.some((name) => !(name in PARTS))) {
  console.error(`Usage: npm run bench -- [--rounds N] [${Object.keys(PARTS).join('|')}]...`);
  process.exit(2);
}

const load = loadavg()[0]?.toFixed(1);
const folder = mkdtempSync(join(tmpdir(), 'hooklab-bench-'));
const rows: Row[] = [];
try {
  for (const [name, measure] of Object.entries(PARTS)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    console.error(`Measuring ${name}…`);
    rows.push(...(await measure(folder, rounds)));
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}

console.log('\n| What | Measured | Target | Met |\n|---|---|---|---|');
for (const { what, measured, target = '', met } of rows) {
  console.log(`| ${what} | ${measured} | ${target} | ${met === undefined ? '' : met ? 'yes' : '**no**'} |`);
}
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}`;
console.log(`\nMedians of ${rounds} rounds on ${machine}. Load average at the start: ${load}.`);
