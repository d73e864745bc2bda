import { Button } from '../../_ui/button';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { withoutUndefined } from '../store/files';
import { allSteps, selectedIndex, withSteps } from '../store/session';
import type { PlaygroundStore, Preview } from '../store/state';
import styles from './session.module.css';

function adopt(store: PlaygroundStore, { session, permissionMode }: Preview) {
  store
    .getState()
    .edit(
      (snapshot) =>
        withoutUndefined({ ...withSteps(snapshot, allSteps(session), selectedIndex(session)), permissionMode }),
      { shelve: true, undoable: 'Your steps were replaced.' },
    );
  store.getState().showPreview(undefined);
  store.setState({ panel: 'event' });
}

/** Under Event, where a preview can be read but not changed. */
export function PreviewNote() {
  const { store } = usePlaygroundContext();
  const preview = usePlayground((state) => state.preview);
  if (!preview) return null;
  // Without its set-up, a copy of the steps would give another result than the one on show.
  if (preview.setup) return <span>This test has a set-up of its own. Change it under Tests.</span>;
  return (
    <>
      <span>You are only looking at this step.</span>
      <Button onClick={() => adopt(store, preview)}>Edit a copy</Button>
    </>
  );
}

/** Above the result, so that a preview never passes for the run of the visitor's own steps. */
export function PreviewBar() {
  const preview = usePlayground((state) => state.preview);
  const showPreview = usePlayground((state) => state.showPreview);
  if (!preview) return null;
  const own = Object.keys(preview.setup ?? {});
  return (
    <div className={styles.preview}>
      <p>
        Showing {preview.label}
        {own.length > 0 && `, with its own ${new Intl.ListFormat('en').format(own)}`}.
      </p>
      <Button small onClick={() => showPreview(undefined)}>
        Back to my event
      </Button>
    </div>
  );
}
