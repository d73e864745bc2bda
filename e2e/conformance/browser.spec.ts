import { expect } from '@playwright/test';
import { test } from '../page/sandbox-harness';
import { audit } from './audit';
import { KNOWN_DISAGREEMENTS, LEAST_AGREEMENT } from './known-disagreements';
import { compare, loadRecordings, recordingFiles } from './recordings';

const LEAST_AGREEMENT_OF_CALLBACKS = 0.99;

const usesOnlyCallbacks = (trace) =>
  (trace.config?.groups ?? []).every((group) => group.hooks.every((hook) => hook.handler.type === 'callback'));

test('the recordings agree in the browser sandbox', async ({ sandbox }) => {
  test.setTimeout(900_000);
  // HOOKLAB_RECORDINGS narrows the run to the files whose names contain it, while a disagreement is being mended.
  const only = process.env.HOOKLAB_RECORDINGS ?? '';
  const comparisons = [];
  for (const file of recordingFiles().filter((name) => name.includes(only))) {
    const recordings = loadRecordings([file]);
    const traces = await sandbox.runAll(recordings.map(({ job }) => job));
    for (const [index, trace] of traces.entries()) {
      comparisons.push({ ...compare(recordings[index], trace), onlyCallbacks: usesOnlyCallbacks(trace) });
    }
  }
  const known = KNOWN_DISAGREEMENTS.filter(({ file }) => file.includes(only));
  const { findings, agreement } = audit('browser', comparisons, known);
  const ofCallbacks = comparisons.filter(({ onlyCallbacks }) => onlyCallbacks);
  const agreeing = (list) => list.filter(({ differences }) => differences.length === 0).length;
  console.log(
    `${agreeing(comparisons)} of ${comparisons.length} recordings agree, and ${agreeing(ofCallbacks)} of the ${ofCallbacks.length} that use only callbacks.`,
  );

  expect(findings).toEqual({ falseBlocks: [], unlisted: [], stale: [] });
  if (only) return;
  expect(comparisons.length).toBeGreaterThanOrEqual(917);
  expect(agreement).toBeGreaterThanOrEqual(LEAST_AGREEMENT.browser);
  expect(agreeing(ofCallbacks) / ofCallbacks.length).toBeGreaterThanOrEqual(LEAST_AGREEMENT_OF_CALLBACKS);
});
