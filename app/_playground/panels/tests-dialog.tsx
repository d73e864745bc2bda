import { type SubmitEvent, useState } from 'react';
import { ScenarioError } from '@/lib/scenario/error';
import { readScenario } from '@/lib/scenario/read';
import { writeScenario } from '@/lib/scenario/write';
import { parseSnapshot } from '@/lib/share/snapshot';
import { Button } from '../../_ui/button';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { Field, TextArea } from '../../_ui/field';
import { errorMessage } from '../error-message';
import { usePlaygroundContext } from '../store/context';
import { withTests } from '../store/tests';
import styles from './panels.module.css';

export function TestsDialog({ onClose }: { onClose(): void }) {
  const { work, edit } = usePlaygroundContext().store.getState();
  const [original] = useState(() => writeScenario({ version: 1, cases: work.snapshot.scenario.cases }));
  const [text, setText] = useState(original);
  const [error, setError] = useState<string>();

  function handleSubmit(event: SubmitEvent) {
    event.preventDefault();
    try {
      const { scenario } = readScenario(text, 'tests.hooks.yaml');
      edit((snapshot) => parseSnapshot(withTests(snapshot, scenario)), { undoable: 'The tests were replaced.' });
      onClose();
    } catch (problem) {
      setError(problem instanceof ScenarioError ? `Line ${problem.line}: ${problem.message}` : errorMessage(problem));
    }
  }

  function closeIfUnchanged() {
    if (text === original) onClose();
    else setError('Apply your changes, or press Cancel to drop them.');
  }

  return (
    <Dialog
      wide
      title="Edit the tests"
      description="The cases of a scenario file. Only the keys given under “expect” are checked. Any “files” are added to yours."
      onClose={closeIfUnchanged}
    >
      <form className={styles.form} onSubmit={handleSubmit}>
        <Field label="Tests as YAML" error={error}>
          {(control) => (
            <TextArea {...control} rows={18} value={text} onChange={({ target }) => setText(target.value)} />
          )}
        </Field>
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Apply
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
