// The recordings that quirks cite, as snapshots that the playground opens at `/?recording=ID`.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOOK_EVENTS, type HookEvent } from '../protocol/names';
import { QUIRKS, type QuirkId } from '../protocol/quirks';
import { stepsOf } from '../scenario/jobs';
import { readScenario } from '../scenario/read';
import type { Scenario } from '../scenario/types';
import { caseSnapshot } from '../share/snapshot-job';
import type { Snapshot } from '../share/types';

export const QUIRK_IDS = Object.keys(QUIRKS) as QuirkId[];

const scenarios = new Map<string, Scenario>();

function recordedScenario(file: string): Scenario {
  const scenario =
    scenarios.get(file) ??
    readScenario(readFileSync(join(process.cwd(), 'e2e/recordings', file), 'utf8'), file).scenario;
  scenarios.set(file, scenario);
  return scenario;
}

/** The cited case alone, with what the runtime did as its test. */
export function quirkSnapshot(id: QuirkId): Snapshot {
  const { file, name } = QUIRKS[id].recording;
  const scenario = recordedScenario(file);
  const cited = structuredClone(scenario.cases.find((candidate) => candidate.name === name));
  if (!cited) throw new Error(`The quirk ${id} cites "${name}", which is not in e2e/recordings/${file}.`);
  // Notes quote the runtime's own sentences, which are not ours to publish.
  for (const step of stepsOf(cited)) delete step.notes;
  return caseSnapshot({ ...scenario, name, cases: [cited] }, 0);
}

/** The events that a quirk's recording is about: its step's, or for a tool call those that its hooks are on. */
export function quirkEvents(id: QuirkId): HookEvent[] {
  const { step, scenario } = quirkSnapshot(id);
  if ('event' in step) return [step.event];
  const words = new Set(
    Object.values(scenario.files ?? {})
      .join(' ')
      .match(/\w+/g),
  );
  return HOOK_EVENTS.filter((event) => words.has(event));
}

export function buildQuirkRecordings(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const id of QUIRK_IDS) writeFileSync(join(folder, `${id}.json`), JSON.stringify(quirkSnapshot(id)));
}
