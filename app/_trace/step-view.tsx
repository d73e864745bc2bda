'use client';

import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Diagnosis } from '@/lib/diagnose/types';
import type { Injection } from '@/lib/engine/job';
import type { CaseTrace, StepTrace } from '@/lib/engine/trace';
import type { TraceActions } from './actions';
import { Caveats } from './caveats';
import { HookPhaseView } from './hook-phase-view';
import { Messages } from './messages';
import { ConfigProblems, InjectionNotice, LoneCallbacks } from './notices';
import { openingPhase } from './opening-phase';
import { Banner, type BannerProps, Stack, TextButton } from './parts';
import { PhaseChain } from './phase-chain';
import { PlainPhaseView } from './plain-phase-view';
import { Prose } from './prose';
import { QuirkLink } from './quirk-link';
import { RUN_ERROR_HEADLINES, RunErrorDetail } from './run-error';
import { StepSubject } from './step-subject';
import { VerdictSentence } from './verdict-sentence';

const CallbackPhaseView = lazy(() => import('./callback-phase-view'));

export interface StepViewProps extends TraceActions {
  trace: CaseTrace;
  stepIndex: number;
  diagnoses?: Diagnosis[];
  /** Further cards, for a step that was reached. */
  children?: ReactNode;
  /** A way out of the trace's error. */
  remedy?: ReactNode;
}

/** The phase that the user opened stays open over re-runs, for as long as the step is the same call. */
function useOpenPhase(step: StepTrace | undefined): [number, (index: number) => void] {
  const [choice, setChoice] = useState<{ call: string; place?: string }>();
  if (!step) return [0, () => {}];
  const call = JSON.stringify({ ...step.step, inject: undefined });
  // A label can come several times, as in a batch, and phases come and go with the answers.
  const labels = step.phases.map((phase) => `${phase.call} ${phase.label}`);
  const places = labels.map(
    (label, index) => `${label} ${labels.slice(0, index).filter((other) => other === label).length}`,
  );
  const chosen = choice?.call === call ? places.indexOf(choice.place ?? '') : -1;
  const open = (index: number) => setChoice({ call, place: places[index] });
  return [chosen >= 0 ? chosen : openingPhase(step), open];
}

/** One step of a run: its verdict, and under it the phase that is open. */
export function StepView({ trace, stepIndex, diagnoses = [], children, remedy, ...actions }: StepViewProps) {
  const step = trace.steps[stepIndex];
  const [phaseIndex, openPhase] = useOpenPhase(step);
  const phase = step?.phases[phaseIndex];
  const { onInject, onReveal, onDropInjections } = actions;

  // An injection can move the verdict to another phase, which must not take the timeline from under the pointer.
  function injectAndStay(injections: Injection[]) {
    openPhase(phaseIndex);
    onInject?.(injections);
  }

  // One banner for every ending: a live region is only announced if it stays in the page.
  return (
    <Stack>
      <Banner status="Verdict" {...verdictOf(trace, stepIndex)} caveats={step && <Caveats step={step} />}>
        {trace.error && <RunErrorDetail error={trace.error} onReveal={onReveal} />}
        {remedy}
        {trace.error && onDropInjections && (
          <p>
            <TextButton onClick={onDropInjections}>Back to the real run</TextButton>
          </p>
        )}
        {step && step.phases.length > 1 && (
          <PhaseChain step={step} project={trace.folders.project} open={phaseIndex} onOpen={openPhase} />
        )}
        {step && <InjectionNotice step={step} onInject={onInject} />}
      </Banner>
      <ConfigProblems problems={trace.config?.problems ?? []} diagnoses={diagnoses} actions={actions} />
      <LoneCallbacks callbacks={trace.loneCallbacks} actions={actions} />
      {step && phase?.kind === 'hooks' && (
        <HookPhaseView
          key={`${stepIndex} ${phase.call} ${phase.event}`}
          phase={phase}
          injections={step.step.inject ?? []}
          diagnoses={diagnoses}
          actions={{ ...actions, onInject: onInject && injectAndStay }}
        />
      )}
      {phase?.kind === 'callback' && (
        <Suspense>
          <CallbackPhaseView phase={phase} onReveal={onReveal} />
        </Suspense>
      )}
      {phase && phase.kind !== 'hooks' && phase.kind !== 'callback' && (
        <PlainPhaseView phase={phase} onReveal={onReveal} />
      )}
      {step && <Messages step={step} />}
      {step && children}
    </Stack>
  );
}

function verdictOf(trace: CaseTrace, index: number): Omit<BannerProps, 'status'> {
  const { error, steps } = trace;
  if (error) return { tone: 'warn', headline: RUN_ERROR_HEADLINES[error.kind] };
  const verdict = steps[index]?.verdict;
  if (!verdict) {
    const [headline, detail] =
      steps.at(-1)?.outcome === 'unknown'
        ? ['Not reached: an earlier step has no verdict', `Select step ${steps.length} to see why.`]
        : ['Not reached: an earlier step ended the turn', `After step ${steps.length}, only a new prompt can follow.`];
    return { tone: 'skipped', headline, detail };
  }
  return {
    tone: verdict.tone,
    subject: <StepSubject trace={trace} index={index} />,
    headline: <VerdictSentence verdict={verdict} />,
    detail: verdict.detail && (
      <>
        <Prose text={verdict.detail} /> <QuirkLink quirk={verdict.quirk} />
      </>
    ),
  };
}
