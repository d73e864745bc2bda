import { lazy, Suspense, useMemo } from 'react';
import { describeStep } from '@/app/_trace/describe-step';
import { type Step, stepName } from '@/lib/engine/job';
import { Prose } from '../../_trace/prose';
import { Button } from '../../_ui/button';
import { Icon } from '../../_ui/icon';
import { CodePreview } from '../editor/code-preview';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { withStep } from '../store/steps';
import styles from './panels.module.css';
import { payloadProblem, payloadSchema, payloadText, readPayload } from './payload';
import { SaveTestButton } from './save-test';
import { StepOptions } from './step-options';
import { EventPicker, ModeMenu, VariantPicker } from './step-pickers';

const JsonEditor = lazy(() => import('../editor/json-editor'));

function Payload({ step }: { step: Step }) {
  const edit = usePlayground((state) => state.edit);
  const text = usePlayground(({ work }) => work.payloadText) ?? payloadText(step);
  const subject = stepName(step);
  // A new schema restarts Monaco's JSON worker, so not at every key.
  const schema = useMemo(() => payloadSchema(step), [subject]);
  const problem = useMemo(() => payloadProblem(step, text), [step, text]);

  function handleChange(typed: string) {
    const read = readPayload(step, typed);
    edit((snapshot) => ('input' in read ? withStep(snapshot, read) : snapshot), { typing: true, payloadText: typed });
  }

  return (
    <>
      <div className={styles.payload}>
        <Suspense fallback={<CodePreview text={text} gutter={false} />}>
          <JsonEditor label="Payload" text={text} schema={schema} onChange={handleChange} />
        </Suspense>
      </div>
      {problem && (
        <p role="alert" className={styles.complaint}>
          <Icon name="warning" />
          <span>
            <Prose text={problem} />
          </span>
        </p>
      )}
    </>
  );
}

function EarlierSteps() {
  const edit = usePlayground((state) => state.edit);
  const before = usePlayground(({ work }) => work.snapshot.before);
  if (!before?.length) return null;
  return (
    <p className={styles.empty}>
      It runs after: {before.map((step) => describeStep(step)).join(', ')}.{' '}
      <Button small onClick={() => edit((snapshot) => ({ ...snapshot, before: undefined }))}>
        Run it alone
      </Button>
    </p>
  );
}

export function EventPanel() {
  const { embedded } = usePlaygroundContext();
  const step = usePlayground(({ work }) => work.snapshot.step);
  return (
    <div className={styles.column}>
      <div className={styles.bar}>
        <EventPicker step={step} />
        <VariantPicker step={step} />
        <ModeMenu />
        <StepOptions step={step} />
        {!embedded && <SaveTestButton />}
      </div>
      <EarlierSteps />
      <Payload step={step} />
    </div>
  );
}
