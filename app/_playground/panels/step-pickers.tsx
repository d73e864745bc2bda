import { type ReactElement, useMemo } from 'react';
import { describeStep } from '@/app/_trace/describe-step';
import type { Step } from '@/lib/engine/job';
import { EVENT_DOCS, EVENT_GROUPS } from '@/lib/protocol/event-docs';
import { HOOK_EVENTS, type HookEvent } from '@/lib/protocol/names';
import type { Snapshot } from '@/lib/share/types';
import { plural } from '../../_trace/plural';
import { Badge } from '../../_ui/badge';
import { DropdownButton } from '../../_ui/button';
import { Picker, type PickerOption } from '../../_ui/picker';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { kindOf, lastStepOfKind, type StepKind } from '../store/work';
import styles from './panels.module.css';
import { payloadText } from './payload';
import {
  choiceOf,
  firstStep,
  kindLabel,
  OWN_GROUP,
  shelvedChoices,
  stepChoices,
  WHOLE_STEPS,
  withVariant,
} from './step-choices';

interface KindPickerProps {
  /** A button. */
  trigger: ReactElement;
  selected?: StepKind;
  onSelect(kind: StepKind): void;
}

/** Every kind of step, with the number of hooks that wait for it. */
export function KindPicker({ onSelect, ...picker }: KindPickerProps) {
  const groups = usePlayground(({ run }) => run?.trace.config?.groups);

  function hookBadge(events: HookEvent[]) {
    const count = (groups ?? []).flatMap((group) =>
      events.includes(group.event) && !group.dropped ? group.hooks : [],
    ).length;
    return count > 0 && <Badge tone="accent">{plural(count, 'hook')}</Badge>;
  }

  const events = EVENT_GROUPS.flatMap((group) => HOOK_EVENTS.filter((event) => EVENT_DOCS[event].group === group));
  const options: PickerOption[] = [
    ...Object.entries(WHOLE_STEPS).map(([value, { label, hint, events }]) => ({
      value,
      label,
      hint,
      badge: value !== 'batch' && hookBadge(events),
    })),
    ...events.map((event) => ({
      value: event,
      label: event,
      hint: EVENT_DOCS[event].when.replaceAll('`', ''),
      group: EVENT_DOCS[event].group,
      badge: hookBadge([event]),
    })),
  ];
  return (
    <Picker {...picker} label="Search events" options={options} onSelect={(value) => onSelect(value as StepKind)} />
  );
}

export function EventPicker({ step }: { step: Step }) {
  const { store } = usePlaygroundContext();
  const selected = kindOf(step);

  function handleSelect(kind: StepKind) {
    if (kind === selected) return;
    const { work, edit } = store.getState();
    edit((snapshot) => ({ ...snapshot, step: lastStepOfKind(work, kind) ?? firstStep(kind) }), { shelve: true });
  }

  const label = kindLabel(selected);
  const trigger = <DropdownButton aria-label={`Event: ${label}`}>{label}</DropdownButton>;
  return <KindPicker selected={selected} onSelect={handleSelect} trigger={trigger} />;
}

export function VariantPicker({ step }: { step: Step }) {
  const { store } = usePlaygroundContext();
  const shelf = usePlayground(({ work }) => work.shelf);
  const kind = kindOf(step);
  const choices = useMemo(() => [...shelvedChoices(kind, shelf), ...stepChoices(kind)], [kind, shelf]);
  const current = useMemo(() => choiceOf(step, choices), [choices, step]);
  const options = choices.map(({ label, hint, group, dangerous }) => ({
    value: label,
    label,
    hint,
    group,
    badge: dangerous && <Badge tone="block">dangerous</Badge>,
  }));

  function handleSelect(value: string) {
    const choice = choices.find(({ label }) => label === value);
    if (!choice) return;
    const { work, edit } = store.getState();
    const next = withVariant(step, choice.step, current);
    const change = (snapshot: Snapshot) => ({ ...snapshot, step: next });
    if (choice === current) {
      const text = payloadText(next);
      const undoable = (work.payloadText ?? text) === text ? undefined : 'Your text was replaced.';
      return edit(change, { payloadText: text, undoable });
    }
    const losesResponse = 'response' in step && !('response' in next);
    const undoable = current
      ? losesResponse && 'Your response was removed.'
      : `Your payload is kept under “${OWN_GROUP}”.`;
    edit(change, { shelve: true, undoable: undoable || undefined });
  }

  if (choices.length === 0) return null;

  const label = kind === 'tool' ? describeStep(step) : (current?.label ?? 'Own payload');
  const trigger = (
    <DropdownButton className={styles.variant} aria-label={`Variant: ${label}`}>
      {label}
    </DropdownButton>
  );
  return (
    <Picker
      label="Search variants"
      options={options}
      selected={current?.label}
      onSelect={handleSelect}
      trigger={trigger}
    />
  );
}
