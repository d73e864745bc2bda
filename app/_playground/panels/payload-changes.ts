import type { EventStep } from '@/lib/engine/job';
import { type CaseTrace, hookPhases } from '@/lib/engine/trace';
import { code, excerpt } from '@/lib/engine/words';
import { ownInput } from '@/lib/protocol/payloads';
import { expandPlaceholders } from '@/lib/protocol/placeholders';
import { canonical } from '@/lib/scenario/explore/rerun';

const LONGEST_VALUE = 70;

/** Where hooks got something else than the payload on screen, because it follows from the session or another field. */
export function payloadChanges(step: EventStep, trace: CaseTrace, index: number): string | undefined {
  const seen = trace.steps[index];
  const got = seen && hookPhases(seen).find(({ event }) => event === step.event)?.input;
  if (!got) return undefined;
  const shown = expandPlaceholders({ ...ownInput(step.event), ...step.input }, trace.folders);
  const changes = Object.keys(shown)
    .filter((key) => canonical(shown[key]) !== canonical(got[key]))
    .map((key) =>
      key in got ? code(`${key}: ${excerpt(JSON.stringify(got[key]), LONGEST_VALUE)}`) : `no ${code(key)}`,
    );
  return changes.length > 0 ? `In this session, hooks get ${new Intl.ListFormat('en').format(changes)}.` : undefined;
}
