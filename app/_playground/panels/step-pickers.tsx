import { useMemo } from 'react';
import { describeStep } from '@/app/_trace/describe-step';
import type { Step } from '@/lib/engine/job';
import { EVENT_DOCS, EVENT_GROUPS } from '@/lib/protocol/event-docs';
import { HOOK_EVENTS, type HookEvent, PERMISSION_MODES, type PermissionMode } from '@/lib/protocol/names';
import { plural } from '../../_trace/plural';
import { Badge } from '../../_ui/badge';
import { DropdownButton } from '../../_ui/button';
import { Menu, MenuItem } from '../../_ui/menu';
import { Picker, type PickerOption } from '../../_ui/picker';
import { usePlayground } from '../store/context';
import styles from './panels.module.css';
import { firstStep, isSameCall, kindOf, type StepKind, stepChoices, TOOL_CALL_EVENTS } from './step-choices';

export function EventPicker({ step }: { step: Step }) {
  const edit = usePlayground((state) => state.edit);
  const groups = usePlayground(({ run }) => run?.trace.config?.groups);
  const kind = kindOf(step);

  function hookBadge(events: HookEvent[]) {
    const count = (groups ?? []).flatMap((group) =>
      events.includes(group.event) && !group.dropped ? group.hooks : [],
    ).length;
    return count > 0 && <Badge tone="accent">{plural(count, 'hook')}</Badge>;
  }

  const events = EVENT_GROUPS.flatMap((group) => HOOK_EVENTS.filter((event) => EVENT_DOCS[event].group === group));
  const options: PickerOption[] = [
    {
      value: 'tool',
      label: 'Tool call',
      hint: 'The whole chain, from PreToolUse through permissions to PostToolUse.',
      badge: hookBadge(TOOL_CALL_EVENTS),
    },
    ...events.map((event) => ({
      value: event,
      label: event,
      hint: EVENT_DOCS[event].when.replaceAll('`', ''),
      group: EVENT_DOCS[event].group,
      badge: hookBadge([event]),
    })),
  ];

  function handleSelect(value: string) {
    if (value !== kind) edit((snapshot) => ({ ...snapshot, step: firstStep(value as StepKind), before: undefined }));
  }

  const label = kind === 'tool' ? 'Tool call' : kind;
  const trigger = <DropdownButton aria-label={`Event: ${label}`}>{label}</DropdownButton>;
  return <Picker label="Search events" options={options} selected={kind} onSelect={handleSelect} trigger={trigger} />;
}

export function VariantPicker({ step }: { step: Step }) {
  const edit = usePlayground((state) => state.edit);
  const kind = kindOf(step);
  const choices = useMemo(() => stepChoices(kind), [kind]);
  const current = useMemo(() => choices.find((choice) => isSameCall(choice.step, step)), [choices, step]);
  const options = choices.map(({ label, hint, group, dangerous }) => ({
    value: label,
    label,
    hint,
    group,
    badge: dangerous && <Badge tone="block">dangerous</Badge>,
  }));

  function handleSelect(value: string) {
    const choice = choices.find(({ label }) => label === value);
    // The copy makes the payload editor start afresh, even where the variant is the one it began with.
    if (choice) edit((snapshot) => ({ ...snapshot, step: structuredClone(choice.step) }));
  }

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

const MODE_HINTS: Record<PermissionMode, string> = {
  default: 'Asks before edits and commands',
  acceptEdits: 'Edits in the project need no approval',
  plan: 'Claude plans, and is not meant to change anything',
  dontAsk: 'Whatever would ask is denied',
  bypassPermissions: 'Almost nothing asks',
  auto: 'A classifier answers for the user',
};

export function ModeMenu() {
  const edit = usePlayground((state) => state.edit);
  const chosen = usePlayground(({ work }) => work.snapshot.permissionMode);
  const configured = usePlayground(
    ({ work, run }) => work.snapshot.scenario.permissionMode ?? run?.trace.config?.permissionMode,
  );
  const choose = (permissionMode?: PermissionMode) => () => edit((snapshot) => ({ ...snapshot, permissionMode }));
  return (
    <Menu trigger={<DropdownButton>Mode: {chosen ?? configured ?? 'default'}</DropdownButton>}>
      {PERMISSION_MODES.map((mode) => (
        <MenuItem key={mode} hint={MODE_HINTS[mode]} onSelect={choose(mode)}>
          {mode}
        </MenuItem>
      ))}
      {chosen && (
        <MenuItem hint="Leaves it to the options and settings" onSelect={choose()}>
          As configured
        </MenuItem>
      )}
    </Menu>
  );
}
