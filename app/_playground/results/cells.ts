import type { Step } from '@/lib/engine/job';
import { EVENT_DOCS } from '@/lib/protocol/event-docs';
import { HOOK_EVENTS } from '@/lib/protocol/names';
import { describeStep } from '../../_trace/describe-step';
import { firstStep, isEdited, stepChoices } from '../panels/step-choices';
import { withoutUndefined } from '../store/files';
import type { Work } from '../store/state';
import { kindOf, ownSteps } from '../store/work';

interface Cell {
  label: string;
  group: string;
  step: Step;
}

/** What “Run all events” runs. Each event has the payload that the visitor last gave it, and no edit is left out. */
export function cellsOf(work: Work): Cell[] {
  const own = ownSteps(work).map((step) => withoutUndefined({ ...step, inject: undefined }));
  const events = HOOK_EVENTS.map((event) => ({
    label: event,
    group: EVENT_DOCS[event].group,
    step: own.find((step) => kindOf(step) === event) ?? firstStep(event),
  }));
  const others = own.filter((step) => isEdited(step) && !events.some((cell) => cell.step === step));
  return [
    ...others.map((step) => ({ label: describeStep(step), group: 'Your own steps, each alone', step })),
    ...events,
    ...stepChoices('tool')
      .filter(({ dangerous, step }) => dangerous && !step.agent)
      .map(({ label, step }) => ({ label, group: 'Dangerous tool calls', step })),
  ];
}
