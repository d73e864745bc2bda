import { Tabs } from 'radix-ui';
import { type KeyboardEvent, useEffect, useRef } from 'react';
import type { CaseTrace } from '@/lib/engine/trace';
import { RESULT_ID } from '../results/verdict-strip';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { allSteps, selectedIndex } from '../store/session';
import { shownSession } from '../store/shown';
import type { PlaygroundState } from '../store/state';
import { payloadKey } from '../store/work';
import { STRIP_HINT } from './first-strip';
import styles from './session.module.css';
import { moveSelected, removeSelected, StepActions } from './session-actions';
import { SessionNotes } from './session-notes';
import { StepCard } from './step-card';

export const STEP_VIEW_ID = 'playground-step';

/** While one step is being typed in, the last run stands. Once steps have come, gone or moved, it fits no longer. */
function fittingTrace(state: PlaygroundState): CaseTrace | undefined {
  if (!state.run) return undefined;
  const [ran, shown] = [allSteps(state.run.snapshot), allSteps(shownSession(state))];
  const changed = shown.filter((step, index) => payloadKey(step) !== payloadKey(ran[index] ?? step)).length;
  return ran.length === shown.length && changed <= 1 ? state.run.trace : undefined;
}

/** The steps of a session, each with its verdict. A single event has no strip. */
export function SessionStrip() {
  const { store } = usePlaygroundContext();
  const session = usePlayground(shownSession);
  const trace = usePlayground(fittingTrace);
  const editable = usePlayground(({ preview, run }) => !preview && !run?.recorded);
  const steps = allSteps(session);
  const selected = selectedIndex(session);
  const list = useRef<HTMLDivElement>(null);

  const focusFollows = useRef(false);
  useEffect(() => {
    if (!focusFollows.current) return;
    focusFollows.current = false;
    (list.current?.querySelector<HTMLElement>('[aria-selected="true"]') ?? document.getElementById(RESULT_ID))?.focus();
  });

  function handleKey(event: KeyboardEvent) {
    const by = event.shiftKey ? ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key] : undefined;
    const removes = event.key === 'Delete' || event.key === 'Backspace';
    if (!editable || !(by || removes)) return;
    event.preventDefault();
    focusFollows.current = true;
    if (by) moveSelected(store, by);
    else removeSelected(store);
  }

  if (steps.length < 2) return null;
  return (
    <Tabs.Root asChild value={String(selected)} onValueChange={(value) => store.getState().selectStep(Number(value))}>
      <section aria-label="Session" className={styles.session}>
        <div className={styles.head}>
          <h3>Session</h3>
          <span className={styles.hint}>{STRIP_HINT}</span>
          <span className={styles.keys}>
            {editable ? '← → select · Shift + ← → move · Delete removes' : '← → select'}
          </span>
          {editable && <StepActions />}
        </div>
        <Tabs.List ref={list} aria-label="Steps" loop={false} className={styles.steps} onKeyDown={handleKey}>
          {steps.map((step, index) => (
            <Tabs.Trigger key={index} asChild value={String(index)} aria-controls={STEP_VIEW_ID}>
              <StepCard step={step} index={index} trace={trace} />
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {trace && !trace.error && <SessionNotes trace={trace} steps={steps} editable={editable} />}
      </section>
    </Tabs.Root>
  );
}
