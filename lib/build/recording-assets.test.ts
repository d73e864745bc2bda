import { expect, test } from 'vitest';
import { QUIRKS } from '../protocol/quirks';
import { parseSnapshot } from '../share/snapshot';
import { recordingSnapshot } from './recording-assets';

test.each(Object.entries(QUIRKS))('the recording of %s opens in the playground', (_id, { recording }) => {
  const { scenario } = parseSnapshot(JSON.parse(JSON.stringify(recordingSnapshot(recording))));
  expect(scenario.cases.map(({ name }) => name)).toEqual([recording.name]);
});
