import { type SubmitEvent, useState } from 'react';
import { Button } from '../../_ui/button';
import { Dialog, DialogActions } from '../../_ui/dialog';
import { Field, Input } from '../../_ui/field';
import { usePlayground } from '../store/context';
import { filesOf, renameFile } from '../store/files';
import styles from './editor.module.css';
import { addFile, pathProblem, SUGGESTED_PATHS } from './new-file';

/** Adds a file or, given one, renames it. */
export function FileDialog({ renamed, onClose }: { renamed?: string; onClose(): void }) {
  const edit = usePlayground((state) => state.edit);
  const files = usePlayground(({ work }) => filesOf(work.snapshot));
  const [typed, setTyped] = useState(renamed ?? '');
  const [problem, setProblem] = useState<string>();
  const others = Object.keys(files).filter((path) => path !== renamed);

  function submit(path: string) {
    const found = pathProblem(path, others);
    if (found) return setProblem(found);
    edit((snapshot) => (renamed ? renameFile(snapshot, renamed, path) : addFile(snapshot, path)));
    onClose();
  }

  function handleSubmit(event: SubmitEvent) {
    event.preventDefault();
    submit(typed.trim().replace(/^\.\//, ''));
  }

  return (
    <Dialog
      title={renamed ? `Rename ${renamed}` : 'Add a file'}
      description="A path in the project. One that starts with ~/ is in the home folder."
      onClose={onClose}
    >
      <form className={styles.form} onSubmit={handleSubmit}>
        <Field label="Path" error={problem}>
          {(control) => <Input {...control} value={typed} onChange={(event) => setTyped(event.target.value)} />}
        </Field>
        {!renamed && (
          <div className={styles.suggestions}>
            {SUGGESTED_PATHS.filter((path) => !others.includes(path)).map((path) => (
              <Button key={path} small onClick={() => submit(path)}>
                {path}
              </Button>
            ))}
          </div>
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            {renamed ? 'Rename' : 'Add'}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
