// Expectations that would hold whatever the hooks did. Each fails its case, since the pass would test nothing.
import type { Job } from '../engine/job';
import type { CaseTrace } from '../engine/trace';
import { show } from './compare';
import { unknownFlags } from './pattern';
import type { Expectation, Mismatch, TextExpectation } from './types';

type BlindSpot = Pick<Mismatch, 'key' | 'why'>;

function* patternSpots(key: string, { matches = [], notMatches = [] }: TextExpectation = {}): Generator<BlindSpot> {
  for (const pattern of [...matches, ...notMatches]) {
    const flags = unknownFlags(pattern);
    if (!flags) continue;
    const why = `In ${show(pattern)}, \`${flags}\` is no JavaScript flag, so the slashes would be part of the pattern. Use i, m, s or u, or write the first slash as \`\\/\`.`;
    yield { key, why };
  }
}

function seesRequests({ config, canUseTool }: CaseTrace): boolean {
  const types = (config?.groups ?? []).flatMap(({ hooks }) => hooks.map(({ handler }) => handler.type));
  return canUseTool !== undefined || types.includes('http') || types.includes('callback');
}

function* spots(expected: Expectation, trace: CaseTrace, job?: Job): Generator<BlindSpot> {
  yield* patternSpots('model', expected.model);
  yield* patternSpots('user', expected.user);
  for (const [path, file] of Object.entries(expected.files ?? {})) {
    if (typeof file === 'object') yield* patternSpots(`files.${path}`, file);
  }
  if (expected.calls?.length === 0 && job && !job.mocks?.programs?.length) {
    const why =
      'Only calls of stubbed programs are seen, and this case stubs none. Add the program to `mocks.programs`.';
    yield { key: 'calls', why };
  }
  if (expected.requests?.length === 0 && !seesRequests(trace)) {
    const why =
      'Only requests of `http` hooks and callbacks are seen, and this case has none. For a command, stub `curl` in `mocks.programs` and expect `calls`.';
    yield { key: 'requests', why };
  }
}

export function blindSpots(expected: Expectation, trace: CaseTrace, job?: Job): Omit<Mismatch, 'step'>[] {
  const verdict = { expected: 'an expectation that can fail', actual: 'one that tests nothing' };
  return [...spots(expected, trace, job)].map((spot) => ({ ...spot, ...verdict }));
}
