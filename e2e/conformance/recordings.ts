import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import type { CaseTrace } from '@/lib/engine/trace';
import { checkCase } from '@/lib/scenario/check';
import { planCases } from '@/lib/scenario/jobs';
import { readScenario } from '@/lib/scenario/read';
import type { PlannedCase } from '@/lib/scenario/types';

const FOLDER = fileURLToPath(new URL('../recordings/', import.meta.url));

export interface Recording extends PlannedCase {
  /** Relative to e2e/recordings. */
  file: string;
}

export interface Comparison {
  file: string;
  name: string;
  /** One line for each expectation that was missed. None where Hooklab agrees with the runtime. */
  differences: string[];
  falseBlock: boolean;
}

export function recordingFiles(): string[] {
  return globSync('**/*.hooks.yaml', { cwd: FOLDER }).sort();
}

export function loadRecordings(files = recordingFiles()): Recording[] {
  return files.flatMap((file) => {
    const { scenario } = readScenario(readFileSync(FOLDER + file, 'utf8'), file);
    return planCases(scenario).map((planned) => ({ ...planned, file }));
  });
}

/** Hooklab says blocked or deferred, and the runtime went ahead: the worst way to be wrong. */
export function isFalseBlock({ expectations }: PlannedCase, trace: CaseTrace): boolean {
  const isFalse = (recorded: string | undefined, outcome: string) =>
    recorded === 'proceeded' && (outcome === 'blocked' || outcome === 'deferred');
  return trace.steps.some(({ outcome, batch = [] }, index) => {
    const recorded = expectations[index];
    return (
      isFalse(recorded?.outcome, outcome) ||
      batch.some((call, at) => isFalse(recorded?.batch?.[at]?.outcome, call.outcome))
    );
  });
}

export function compare(recording: Recording, trace: CaseTrace): Comparison {
  const differences = checkCase(recording, trace).mismatches.map(
    ({ step, key, expected, actual, why }) => `step ${step + 1}, ${key}: expected ${expected}, got ${actual}. ${why}`,
  );
  return { file: recording.file, name: recording.name, differences, falseBlock: isFalseBlock(recording, trace) };
}
