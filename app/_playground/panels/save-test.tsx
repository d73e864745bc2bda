import { type SubmitEvent, useState } from 'react';
import { Button } from '../../_ui/button';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { Field, Input, TextArea } from '../../_ui/field';
import { usePlayground, usePlaygroundContext } from '../store/context';
import type { Run } from '../store/state';
import { caseFor, saveTest, suggestedName, whyNoTest } from '../store/tests';
import styles from './panels.module.css';

function SaveForm({ run, onClose }: { run: Run; onClose(): void }) {
  const { store } = usePlaygroundContext();
  const [typed, setTyped] = useState<string>();
  const name = typed?.trim() || suggestedName(run);
  const saved = caseFor(run, name);
  const { expect } = ('steps' in saved ? saved.steps.at(-1) : saved) ?? {};
  const replaces = run.snapshot.scenario.cases.some((each) => each.name === name);

  function handleSubmit(event: SubmitEvent) {
    event.preventDefault();
    store.getState().edit((snapshot) => saveTest(snapshot, saved));
    onClose();
  }

  return (
    <form className={styles.form} onSubmit={handleSubmit}>
      <Field label="Name" hint={replaces && 'This replaces the test of the same name.'}>
        {(control) => <Input {...control} value={typed ?? name} onChange={({ target }) => setTyped(target.value)} />}
      </Field>
      <Field label="It expects" hint="Change this later under Tests.">
        {(control) => <TextArea {...control} readOnly value={listed(expect ?? {})} />}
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

function listed(expectation: object): string {
  return Object.entries(expectation)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
    .join('\n');
}

/** The run of the work as it stands, which takes a moment to come after an edit. */
function useCurrentRun(): Run | undefined {
  return usePlayground(({ run, work: { snapshot } }) => {
    const keys = ['scenario', 'step', 'before', 'permissionMode'] as const;
    return keys.every((key) => run?.snapshot[key] === snapshot[key]) ? run : undefined;
  });
}

export function SaveTestButton() {
  const run = useCurrentRun();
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
          description={obstacle ?? 'The test fails when this event no longer ends as it does now.'}
          onClose={close}
        >
          {run && !obstacle && <SaveForm run={run} onClose={close} />}
        </Dialog>
      )}
    </>
  );
}
