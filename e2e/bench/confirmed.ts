// `npx tsx e2e/bench/confirmed.ts [--seed N] [--cases N]`: how many recordings `hooklab test --real` confirms.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { tallySentence } from '@/lib/cli/reporters/real';
import type { Report } from '@/lib/cli/testing/report';
import { packagePath } from '@/lib/hosts/node/package-path';
import { caseSetup } from '@/lib/scenario/jobs';
import { readScenario } from '@/lib/scenario/read';
import { recordingFiles } from '../conformance/recordings';
import { Dice } from '../recorder/drift/dice';

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, cases: { type: 'string', default: '300' } },
});

const all = recordingFiles().flatMap((file) => {
  const { scenario } = readScenario(readFileSync(packagePath('e2e/recordings', file), 'utf8'), file);
  return scenario.cases.map((each) => ({ ...each, ...caseSetup(scenario, each), name: `${file}: ${each.name}` }));
});
const sample = new Dice(values.seed).shuffled(all).slice(0, Number(values.cases));

const folder = mkdtempSync(join(tmpdir(), 'hooklab-confirmed-'));
try {
  const [file, report] = [join(folder, 'sample.hooks.json'), join(folder, 'report.json')];
  writeFileSync(file, JSON.stringify({ version: 1, cases: sample.map((each) => ({ files: {}, ...each })) }));
  const flags = ['--real', '--traces', folder, '--reporter', `json=${report}`];
  spawnSync(process.execPath, [packagePath('dist/cli.js'), 'test', file, ...flags], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const { cases, runtimes = [] }: Report = JSON.parse(readFileSync(report, 'utf8'));
  const results = cases.flatMap(({ name, real = [] }) => real.map((each) => ({ name, ...each })));
  for (const { name, status, mismatches, unconfirmed } of results) {
    if (status === 'confirmed') continue;
    const lines = [
      ...mismatches.map(({ key, expected, actual }) => `${key}: expected ${expected}, got ${actual}`),
      ...unconfirmed.map(({ key = 'the case', reason }) => `${key}: ${reason}`),
    ];
    console.log([`${status}: ${name}`, ...lines].join('\n    '));
  }
  console.log(
    `${sample.length} of ${all.length} recordings, seed ${values.seed}. ${runtimes.map(tallySentence).join()}`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
