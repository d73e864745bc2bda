import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { QUIRKS } from '../protocol/quirks';
import type { Quirk } from '../protocol/quirks/quirk';
import { readScenario } from '../scenario/read';
import type { Scenario } from '../scenario/types';
import { caseSnapshot } from '../share/snapshot';
import type { Snapshot } from '../share/types';

const scenarios = new Map<string, Scenario>();

/** The recorded case alone, as the one test of a snapshot. */
export function recordingSnapshot({ file, name }: Quirk['recording']): Snapshot {
  const scenario = scenarios.get(file) ?? readScenario(readFileSync(`e2e/recordings/${file}`, 'utf8'), file).scenario;
  scenarios.set(file, scenario);
  const recorded = scenario.cases.find((each) => each.name === name);
  if (!recorded) throw new Error(`A quirk cites "${name}", but e2e/recordings/${file} has no such case.`);
  return caseSnapshot({ ...scenario, name, cases: [recorded] }, 0);
}

/** Writes what `/?recording=ID` opens, for every quirk. */
export function buildRecordingAssets(outDir: string): void {
  mkdirSync(outDir, { recursive: true });
  for (const [id, { recording }] of Object.entries(QUIRKS)) {
    try {
      writeFileSync(`${outDir}/${id}.json`, JSON.stringify(recordingSnapshot(recording)));
    } catch (error) {
      // A dead link fails the tests, but need not keep the site from being built.
      console.warn(`No recording for the quirk ${id}: ${error}`);
    }
  }
}
