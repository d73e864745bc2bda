import { type SubmitEvent, useState } from 'react';
import { ScenarioError } from '@/lib/scenario/error';
import { readScenario } from '@/lib/scenario/read';
import { writeScenario } from '@/lib/scenario/write';
import { parseSnapshot } from '@/lib/share/snapshot';
import { Button } from '../../_ui/button';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { Field, TextArea } from '../../_ui/field';
import { errorMessage } from '../error-message';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { replacedBeside, withTests } from '../store/tests';
import styles from './panels.module.css';

export const UNFINISHED_TESTS = 'tests';

export function TestsDialog({ onClose }: { onClose(): void }) {
  const { store } = usePlaygroundContext();
  const { work, edit, keepUnfinished } = store.getState();
  const [original] = useState(() => writeScenario({ version: 1, cases: work.snapshot.scenario.cases }));
  const [resumed] = useState(work.unfinished?.[UNFINISHED_TESTS] !== undefined);
  const text = usePlayground((state) => state.work.unfinished?.[UNFINISHED_TESTS]) ?? original;
  const [error, setError] = useState<string>();
  const [atStake, setAtStake] = useState<string>();

  function handleChange(typed: string) {
    keepUnfinished(UNFINISHED_TESTS, typed === original ? undefined : typed);
    setAtStake(undefined);
  }

  function handleSubmit(event: SubmitEvent) {
    event.preventDefault();
    setError(undefined);
    try {
      const { scenario } = readScenario(text, 'tests.hooks.yaml');
      const changed = parseSnapshot(withTests(work.snapshot, scenario));
      const replaced = replacedBeside(work.snapshot, scenario).map((name) => `\`${name}\``);
      if (replaced.length > 0 && !atStake) return setAtStake(new Intl.ListFormat('en').format(replaced));
      keepUnfinished(UNFINISHED_TESTS, undefined);
      edit(() => changed, {
        undoable: atStake ? `The tests and ${atStake} were replaced.` : 'The tests were replaced.',
      });
      onClose();
    } catch (problem) {
      setError(problem instanceof ScenarioError ? `Line ${problem.line}: ${problem.message}` : errorMessage(problem));
    }
  }

  function handleCancel() {
    keepUnfinished(UNFINISHED_TESTS, undefined);
    onClose();
  }

  return (
    <Dialog
      wide
      title="Edit the tests"
      description="The cases of a scenario file. Only the keys given under “expect” are checked. Any “files” are added to yours."
      onClose={onClose}
    >
      <form className={styles.form} onSubmit={handleSubmit}>
        <Field
          label="Tests as YAML"
          hint={resumed && 'You left this text without applying it. Cancel drops it, and keeps the tests as they are.'}
          error={error ?? (atStake && `This also replaces your ${atStake}.`)}
        >
          {(control) => (
            <TextArea {...control} rows={18} value={text} onChange={({ target }) => handleChange(target.value)} />
          )}
        </Field>
        <DialogActions>
          <Button onClick={handleCancel}>Cancel</Button>
          <Button type="submit" variant="primary">
            {atStake ? 'Apply and replace' : 'Apply'}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
