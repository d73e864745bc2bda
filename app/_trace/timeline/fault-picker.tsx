import { useState } from 'react';
import { Button } from '@/app/_ui/button';
import { Select } from '@/app/_ui/field';
import { FAULTS, type Fault } from '@/lib/engine/job';
import type { HookRun } from '@/lib/engine/trace';
import { FAULT_LABELS } from '../injections';
import { Prose } from '../prose';
import styles from './timeline.module.css';

interface FaultPickerProps {
  runs: HookRun[];
  /** The hook to offer until the user picks one. */
  suggestedId?: string;
  onFault(run: HookRun, fault: Fault | undefined): void;
}

export function FaultPicker({ runs, suggestedId, onFault }: FaultPickerProps) {
  const [pickedId, setPickedId] = useState<string>();
  const byId = (id?: string) => runs.find(({ hook }) => hook.id === id);
  const run = byId(pickedId) ?? runs.find(({ injected }) => injected?.fault) ?? byId(suggestedId) ?? runs[0];
  if (!run) return null;

  const toggle = (fault: Fault) => {
    setPickedId(run.hook.id);
    onFault(run, run.injected?.fault === fault ? undefined : fault);
  };

  return (
    <fieldset className={styles.faults} aria-label="Inject a fault">
      What if
      {runs.length === 1 ? (
        <Prose text={`\`${run.hook.name}\``} />
      ) : (
        <Select aria-label="Hook to fail" value={run.hook.id} onChange={({ target }) => setPickedId(target.value)}>
          {runs.map(({ hook }) => (
            <option key={hook.id} value={hook.id}>
              {hook.name}
            </option>
          ))}
        </Select>
      )}
      {FAULTS.map((fault) => (
        <Button
          small
          key={fault}
          variant={run.injected?.fault === fault ? 'primary' : 'default'}
          aria-pressed={run.injected?.fault === fault}
          onClick={() => toggle(fault)}
        >
          {FAULT_LABELS[fault]}
        </Button>
      ))}
    </fieldset>
  );
}
