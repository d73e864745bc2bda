import { StepView } from '../../_trace/step-view';
import layout from '../layout.module.css';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { applyQuickFix } from '../store/files';
import { registerCallback, withInjections, withStep } from '../store/steps';

export function TraceView() {
  const { store } = usePlaygroundContext();
  const run = usePlayground((state) => state.run);
  const diagnoses = usePlayground((state) => state.diagnoses);
  const held = usePlayground((state) => state.work.hold !== undefined);
  if (!run) return !held && <p className={layout.waiting}>Running…</p>;

  const { edit, reveal } = store.getState();
  const shown = { trace: run.trace, stepIndex: run.snapshot.before?.length ?? 0, diagnoses, onReveal: reveal };
  if (run.recorded) return <StepView {...shown} />;
  return (
    <StepView
      {...shown}
      onInject={(inject) => edit((snapshot) => withInjections(snapshot, inject))}
      onQuickFix={(fix) => edit((snapshot) => applyQuickFix(snapshot, fix))}
      onCallSkipped={() => edit((snapshot) => withStep(snapshot, { callSkipped: true }))}
      onRegister={(name) => edit((snapshot) => registerCallback(snapshot, name))}
    />
  );
}
