import type { EventStep, Step, ToolUse } from '@/lib/engine/job';
import { type CaseTrace, type HookPhase, hookPhases } from '@/lib/engine/trace';
import { code, excerpt } from '@/lib/engine/words';
import { isObject, type JsonObject } from '@/lib/protocol/json';
import { ownInput } from '@/lib/protocol/payloads';
import { expandPlaceholders, type Folders } from '@/lib/protocol/placeholders';
import { canonical } from '@/lib/scenario/explore/rerun';

const LONGEST_VALUE = 70;
const MODE_IS_ONLY_TEXT = 'Hooks read this `permission_mode`, but the verdict follows the Mode menu.';

function differences(shown: JsonObject, got: JsonObject, keys: string[]): string | undefined {
  const changes = keys
    .filter((key) => canonical(shown[key]) !== canonical(got[key]))
    .map((key) =>
      key in got ? code(`${key}: ${excerpt(JSON.stringify(got[key]), LONGEST_VALUE)}`) : `no ${code(key)}`,
    );
  return changes.length > 0 ? `In this session, hooks get ${new Intl.ListFormat('en').format(changes)}.` : undefined;
}

function ofEvent({ event, input = {} }: EventStep, phases: HookPhase[], folders: Folders): string | undefined {
  const got = phases.find((phase) => phase.event === event)?.input;
  if (!got) return `No hook gets this payload: with this call, ${event} does not fire.`;
  const shown = expandPlaceholders({ ...ownInput(event), ...input }, folders);
  const notes = [differences(shown, got, Object.keys(shown)), 'permission_mode' in input && MODE_IS_ONLY_TEXT];
  return notes.filter(Boolean).join(' ') || undefined;
}

function ofCall({ input = {} }: ToolUse, [first]: HookPhase[], folders: Folders): string | undefined {
  const got = first?.input.tool_input;
  const shown = expandPlaceholders(input, folders);
  return isObject(got) ? differences(shown, got, Object.keys({ ...shown, ...got })) : undefined;
}

/** Where hooks got something else than the payload on screen, because it follows from the session or another field. */
export function payloadChanges(step: Step, { steps, folders }: CaseTrace, index: number): string | undefined {
  const seen = steps[index];
  if (!seen || seen.outcome === 'unknown') return undefined;
  if ('event' in step) return ofEvent(step, hookPhases(seen), folders);
  return 'tool' in step ? ofCall(step, hookPhases(seen), folders) : undefined;
}
