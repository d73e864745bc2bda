import { type SubmitEvent, useState } from 'react';
import type { ScenarioCase, ScenarioStep } from '@/lib/scenario/types';
import { describeStep } from '../../_trace/describe-step';
import { Button } from '../../_ui/button';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { Field, Input, TextArea } from '../../_ui/field';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { currentRun } from '../store/shown';
import type { Run } from '../store/state';
import { caseFor, saveTest, suggestedName, whyNoTest } from '../store/tests';
import styles from './panels.module.css';

function SaveForm({ run, onClose }: { run: Run; onClose(): void }) {
  const { store } = usePlaygroundContext();
  const [typed, setTyped] = useState<string>();
  const name = typed?.trim() || suggestedName(run);
  const saved = caseFor(run, name);
  const replaces = run.snapshot.scenario.cases.some((each) => each.name === name);

  function handleSubmit(event: SubmitEvent) {
    event.preventDefault();
    store.getState().edit((snapshot) => saveTest(snapshot, saved), {
      undoable: replaces ? `The test “${name}” was replaced.` : undefined,
    });
    onClose();
  }

  return (
    <form className={styles.form} onSubmit={handleSubmit}>
      <Field label="Name" hint={replaces && 'This replaces the test of the same name.'}>
        {(control) => <Input {...control} value={typed ?? name} onChange={({ target }) => setTyped(target.value)} />}
      </Field>
      <Field label="It expects" hint="Change this later under Tests.">
        {(control) => <TextArea {...control} readOnly value={expectationsText(saved)} />}
      </Field>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary">
          Save
        </Button>
      </DialogActions>
    </form>
  );
}

function expectationsText(saved: ScenarioCase): string {
  const lines = ({ expect = {} }: ScenarioStep) =>
    Object.entries(expect).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  if (!('steps' in saved)) return lines(saved).join('\n');
  return saved.steps
    .map((step, index) => [`${index + 1}. ${describeStep(step)}`, ...lines(step)].join('\n   '))
    .join('\n');
}

export function SaveTestButton() {
  const run = usePlayground(currentRun);
  const held = usePlayground(({ work }) => work.hold !== undefined);
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const waiting = held ? 'Run the code first.' : 'Waiting for the run…';
  const obstacle = run ? whyNoTest(run) : waiting;
  return (
    <>
      <Button className={styles.end} onClick={() => setOpen(true)}>
        Save as test
      </Button>
      {open && (
        <Dialog
          title="Save as test"
          description={obstacle ?? 'The test fails when a step no longer ends as it does now.'}
          onClose={close}
        >
          {run && !obstacle && <SaveForm run={run} onClose={close} />}
        </Dialog>
      )}
    </>
  );
}
