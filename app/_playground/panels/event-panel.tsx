import { lazy, Suspense, useMemo } from 'react';
import { type PromptStep, type ReplyStep, type Step, stepName } from '@/lib/engine/job';
import { JsonBlock } from '../../_trace/long-text';
import { Prose } from '../../_trace/prose';
import { Field, TextArea } from '../../_ui/field';
import { Icon } from '../../_ui/icon';
import { CodePreview } from '../editor/code-preview';
import { PreviewNote } from '../session/preview-note';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { selectedIndex } from '../store/session';
import { shownSession } from '../store/shown';
import { withStep } from '../store/steps';
import styles from './panels.module.css';
import { payloadProblem, payloadSchema, payloadText, readPayload } from './payload';
import { payloadChanges } from './payload-changes';
import { ModeMenu, SurfaceMenu } from './run-menus';
import { SaveTestButton } from './save-test';
import { StepOptions } from './step-options';
import { EventPicker, VariantPicker } from './step-pickers';

const JsonEditor = lazy(() => import('../editor/json-editor'));

function Payload({ step }: { step: Step }) {
  const edit = usePlayground((state) => state.edit);
  const text = usePlayground(({ work }) => work.payloadText) ?? payloadText(step);
  const subject = stepName(step);
  // A new schema restarts Monaco's JSON worker, so not at every key.
  const schema = useMemo(() => payloadSchema(step), [subject]);
  const problem = useMemo(() => payloadProblem(step, text), [step, text]);
  const changes = usePlayground(({ run }) => {
    const ran = run?.snapshot.step;
    const isThis = run && ran && stepName(ran) === subject;
    return isThis ? payloadChanges(ran, run.trace, selectedIndex(run.snapshot)) : undefined;
  });

  function handleChange(typed: string) {
    const read = readPayload(step, typed);
    edit((snapshot) => ('problem' in read ? snapshot : withStep(snapshot, read)), { typing: true, payloadText: typed });
  }

  return (
    <>
      <div className={styles.payload}>
        <Suspense fallback={<CodePreview text={text} gutter={false} />}>
          <JsonEditor label="Payload" text={text} schema={schema} onChange={handleChange} />
        </Suspense>
      </div>
      {changes && !problem && (
        <p className={styles.aside}>
          <Prose text={changes} />
        </p>
      )}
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

function Words({ step }: { step: PromptStep | ReplyStep }) {
  const edit = usePlayground((state) => state.edit);
  const [key, label, applied] =
    'prompt' in step ? ['prompt', 'The user writes', step.prompt] : ['reply', 'Claude replies', step.reply];
  const text = usePlayground(({ work }) => work.payloadText) ?? applied;

  function handleChange(typed: string) {
    edit((snapshot) => (typed.trim() ? withStep(snapshot, { [key]: typed }) : snapshot), {
      typing: true,
      payloadText: typed,
    });
  }

  return (
    <div className={styles.words}>
      <Field label={label} error={text.trim() ? undefined : 'It cannot be empty, so the last text is used.'}>
        {(control) => <TextArea {...control} value={text} onChange={({ target }) => handleChange(target.value)} />}
      </Field>
    </div>
  );
}

function Previewed({ step }: { step: Step }) {
  return (
    <div className={styles.column}>
      <div className={styles.bar}>
        <PreviewNote />
      </div>
      <div className={styles.words}>
        <JsonBlock value={step} />
      </div>
    </div>
  );
}

export function EventPanel() {
  const { embedded } = usePlaygroundContext();
  const { step } = usePlayground(shownSession);
  const previewing = usePlayground(({ preview }) => preview !== undefined);
  if (previewing) return <Previewed step={step} />;
  return (
    <div className={styles.column}>
      <div className={styles.bar}>
        <EventPicker step={step} />
        <VariantPicker step={step} />
        <ModeMenu />
        <SurfaceMenu />
        <StepOptions step={step} />
        {!embedded && <SaveTestButton />}
      </div>
      {'prompt' in step || 'reply' in step ? <Words step={step} /> : <Payload step={step} />}
    </div>
  );
}
