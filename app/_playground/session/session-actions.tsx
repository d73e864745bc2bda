import { flushSync } from 'react-dom';
import { Button } from '../../_ui/button';
import { Icon } from '../../_ui/icon';
import { PANELS_ID } from '../panels/panels';
import { firstStep } from '../panels/step-choices';
import { KindPicker } from '../panels/step-pickers';
import { RESULT_ID } from '../results/verdict-strip';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { addStep, allSteps, hasSameSteps, moveStep, removeStep, selectedIndex, withSteps } from '../store/session';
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

/** The step's fields are in another pane, which on a phone is far below. */
function editSelected(store: PlaygroundStore): void {
  flushSync(() => store.setState({ panel: 'event' }));
  const panels = document.getElementById(PANELS_ID);
  const field = ['[role="textbox"], textarea', '[aria-selected="true"]']
    .map((selector) => panels?.querySelector<HTMLElement>(selector))
    .find(Boolean);
  field?.focus({ preventScroll: true });
  panels?.scrollIntoView({ block: 'nearest' });
}

async function makeWholeTurn(store: PlaygroundStore) {
  const { wholeTurn } = await import('./whole-turn');
  const { work, run, edit, notify } = store.getState();
  const turn = wholeTurn(work.snapshot, run?.trace.config?.groups ?? []);
  if (hasSameSteps(turn, work.snapshot))
    notify({ topic: 'run', tone: 'neutral', text: 'This is a whole turn already, so no step was added.' });
  else edit(() => turn, { shelve: true, undoable: 'This is now a whole turn.' });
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

  // A single step has no strip, and the focus must not go with it.
  function remove() {
    if (allSteps(snapshot).length === 2) document.getElementById(RESULT_ID)?.focus();
    removeSelected(store);
  }

  function keepAlone() {
    document.getElementById(RESULT_ID)?.focus();
    store.getState().edit((latest) => withSteps(latest, [latest.step], 0), {
      undoable: `The other ${allSteps(snapshot).length > 2 ? 'steps were' : 'step was'} removed.`,
    });
  }

  return (
    <div className={styles.actions}>
      <span className={styles.actionsLabel}>Step {selectedIndex(snapshot) + 1}:</span>
      <Button small variant="quiet" aria-label={`Edit ${name}`} onClick={() => editSelected(store)}>
        Edit
      </Button>
      <Button
        small
        variant="quiet"
        aria-label={`Move ${name} earlier`}
        aria-disabled={!snapshot.before?.length}
        onClick={() => moveSelected(store, -1)}
      >
        <Icon name="earlier" size={12} /> Move
      </Button>
      <Button
        small
        variant="quiet"
        aria-label={`Move ${name} later`}
        aria-disabled={!snapshot.after?.length}
        onClick={() => moveSelected(store, 1)}
      >
        Move <Icon name="later" size={12} />
      </Button>
      <Button small variant="quiet" aria-label={`Remove ${name}`} onClick={remove}>
        Remove
      </Button>
      <Button small variant="quiet" title="Removes the other steps" onClick={keepAlone}>
        Keep only it
      </Button>
    </div>
  );
}
