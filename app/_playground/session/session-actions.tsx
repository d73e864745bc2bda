import { Button, IconButton } from '../../_ui/button';
import { Icon } from '../../_ui/icon';
import { firstStep } from '../panels/step-choices';
import { KindPicker } from '../panels/step-pickers';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { addStep, allSteps, moveStep, removeStep, selectedIndex, withSteps } from '../store/session';
import type { PlaygroundStore } from '../store/state';
import type { StepKind } from '../store/work';
import styles from './session.module.css';

export function moveSelected(store: PlaygroundStore, by: -1 | 1): void {
  const { work, edit } = store.getState();
  const neighbours = by < 0 ? work.snapshot.before : work.snapshot.after;
  if (neighbours?.length) edit((snapshot) => moveStep(snapshot, by));
}

export function removeSelected(store: PlaygroundStore): void {
  const { work, edit } = store.getState();
  edit(removeStep, { undoable: `Step ${selectedIndex(work.snapshot) + 1} was removed.` });
}

async function makeWholeTurn(store: PlaygroundStore) {
  const { wholeTurn } = await import('./whole-turn');
  const { run, edit } = store.getState();
  edit((snapshot) => wholeTurn(snapshot, run?.trace.config?.groups ?? []), {
    shelve: true,
    undoable: 'This is now a whole turn.',
  });
  store.setState({ view: 'trace' });
}

/** The ways from a single event to a session, and on to a longer one. */
export function SessionStarters() {
  const { store } = usePlaygroundContext();
  const previewing = usePlayground(({ preview }) => preview !== undefined);
  const loaded = usePlayground(({ run }) => run?.trace.config !== undefined);
  if (previewing) return null;

  function handleAdd(kind: StepKind) {
    store.getState().edit((snapshot) => addStep(snapshot, firstStep(kind)));
    store.setState({ view: 'trace', panel: 'event' });
  }

  return (
    <div className={styles.starters}>
      <Button
        small
        disabled={!loaded}
        title="From the user's prompt to Claude's reply, with the calls that your hooks wait for"
        onClick={() => makeWholeTurn(store)}
      >
        Whole turn
      </Button>
      <KindPicker
        onSelect={handleAdd}
        trigger={
          <Button small title="After the selected one, in the same session">
            <Icon name="plus" size={12} /> Add a step
          </Button>
        }
      />
    </div>
  );
}

/** A button that cannot be used stays focusable, so that moving a step to the end does not drop the focus. */
export function StepActions() {
  const { store } = usePlaygroundContext();
  const snapshot = usePlayground(({ work }) => work.snapshot);
  const name = `step ${selectedIndex(snapshot) + 1}`;
  const keepAlone = () =>
    store.getState().edit((latest) => withSteps(latest, [latest.step], 0), {
      undoable: `The other ${allSteps(snapshot).length > 2 ? 'steps were' : 'step was'} removed.`,
    });
  return (
    <div className={styles.actions}>
      <IconButton
        small
        icon="earlier"
        label={`Move ${name} earlier`}
        aria-disabled={!snapshot.before?.length}
        onClick={() => moveSelected(store, -1)}
      />
      <IconButton
        small
        icon="later"
        label={`Move ${name} later`}
        aria-disabled={!snapshot.after?.length}
        onClick={() => moveSelected(store, 1)}
      />
      <IconButton small icon="trash" label={`Remove ${name}`} onClick={() => removeSelected(store)} />
      <Button small variant="quiet" onClick={keepAlone}>
        Run it alone
      </Button>
    </div>
  );
}
