import { lazy, Suspense } from 'react';
import type { TraceActions } from '../../_trace/actions';
import { StepView } from '../../_trace/step-view';
import layout from '../layout.module.css';
import { ReadUnread } from '../open/read-unread';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { applyQuickFix } from '../store/files';
import { allSteps, selectedIndex } from '../store/session';
import { registerCallback, withInjections, withoutAnyInjection, withStep } from '../store/steps';

const Aftermath = lazy(() => import('../../_trace/aftermath/aftermath'));

export function TraceView() {
  const { store } = usePlaygroundContext();
  const run = usePlayground((state) => state.run);
  const diagnoses = usePlayground((state) => state.diagnoses);
  const held = usePlayground((state) => state.work.hold !== undefined);
  if (!run) return !held && <p className={layout.waiting}>Running…</p>;

  const { edit, editShown, reveal } = store.getState();
  const { snapshot, trace, recorded } = run;
  const stepIndex = selectedIndex(snapshot);
  const steps = allSteps(snapshot);
  const actions: TraceActions = {
    onInject: (inject) => editShown((session) => withInjections(session, inject, trace)),
    onQuickFix: (fix) => edit((snapshot) => applyQuickFix(snapshot, fix)),
    onCallSkipped: () => editShown((session) => withStep(session, { callSkipped: true })),
    onRegister: (name) => edit((snapshot) => registerCallback(snapshot, name)),
    onDropInjections: steps.some(({ inject }) => inject) ? () => editShown(withoutAnyInjection) : undefined,
  };
  const isSingleEvent = steps.length === 1 && ('tool' in snapshot.step || 'event' in snapshot.step);
  return (
    <StepView
      trace={trace}
      stepIndex={stepIndex}
      diagnoses={diagnoses}
      onReveal={reveal}
      remedy={!recorded && trace.error?.unread && <ReadUnread path={trace.error.unread} />}
      {...(!recorded && actions)}
    >
      {!isSingleEvent && (
        <Suspense>
          <Aftermath trace={trace} stepIndex={stepIndex} />
        </Suspense>
      )}
    </StepView>
  );
}
