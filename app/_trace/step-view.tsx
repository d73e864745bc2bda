'use client';

import { useState } from 'react';
import type { Diagnosis } from '@/lib/diagnose/types';
import type { Injection } from '@/lib/engine/job';
import type { CaseTrace, StepTrace } from '@/lib/engine/trace';
import type { TraceActions } from './actions';
import { describeStep } from './describe-step';
import { HookPhaseView } from './hook-phase-view';
import { Messages } from './messages';
import { ConfigProblems, InjectionNotice, LoneCallbacks } from './notices';
import { openingPhase } from './opening-phase';
import { Banner, type BannerProps, Stack } from './parts';
import { PhaseChain } from './phase-chain';
import { PlainPhaseView } from './plain-phase-view';
import { Prose } from './prose';
import { QuirkLink } from './quirk-link';
import { RUN_ERROR_HEADLINES, RunErrorDetail } from './run-error';
import { VerdictSentence } from './verdict-sentence';

export interface StepViewProps extends TraceActions {
  trace: CaseTrace;
  stepIndex: number;
  diagnoses?: Diagnosis[];
}

/** The phase that the user opened stays open over re-runs, for as long as the step is the same call. */
function useOpenPhase(step: StepTrace | undefined): [number, (index: number) => void] {
  const [choice, setChoice] = useState<{ call: string; label?: string }>();
  if (!step) return [0, () => {}];
  const call = JSON.stringify({ ...step.step, inject: undefined });
  const chosen = choice?.call === call ? step.phases.findIndex(({ label }) => label === choice.label) : -1;
  const open = (index: number) => setChoice({ call, label: step.phases[index]?.label });
  return [chosen >= 0 ? chosen : openingPhase(step), open];
}

/** One step of a run: its verdict, and under it the phase that is open. */
export function StepView({ trace, stepIndex, diagnoses = [], ...actions }: StepViewProps) {
  const step = trace.steps[stepIndex];
  const [phaseIndex, openPhase] = useOpenPhase(step);
  const phase = step?.phases[phaseIndex];
  const { onInject, onReveal } = actions;

  // An injection can move the verdict to another phase, which must not take the timeline from under the pointer.
  function injectAndStay(injections: Injection[]) {
    openPhase(phaseIndex);
    onInject?.(injections);
  }

  // One banner for every ending: a live region is only announced if it stays in the page.
  return (
    <Stack>
      <Banner status="Verdict" {...verdictOf(trace, step)}>
        {trace.error && <RunErrorDetail error={trace.error} onReveal={onReveal} />}
        {step && step.phases.length > 1 && <PhaseChain phases={step.phases} open={phaseIndex} onOpen={openPhase} />}
        {step && <InjectionNotice step={step} onInject={onInject} />}
      </Banner>
      <ConfigProblems problems={trace.config?.problems ?? []} diagnoses={diagnoses} actions={actions} />
      <LoneCallbacks callbacks={trace.loneCallbacks} actions={actions} />
      {step && phase?.kind === 'hooks' && (
        <HookPhaseView
          key={phase.event}
          phase={phase}
          injections={step.step.inject ?? []}
          diagnoses={diagnoses}
          actions={{ ...actions, onInject: onInject && injectAndStay }}
        />
      )}
      {phase && phase.kind !== 'hooks' && <PlainPhaseView phase={phase} onReveal={onReveal} />}
      {step && <Messages step={step} />}
    </Stack>
  );
}

function verdictOf({ error, folders }: CaseTrace, reached: StepTrace | undefined): Omit<BannerProps, 'status'> {
  if (error) return { tone: 'warn', headline: RUN_ERROR_HEADLINES[error.kind] };
  if (!reached) return { tone: 'skipped', headline: 'Not reached: an earlier step ended the turn' };
  const { step, verdict } = reached;
  const caller = step.agent ? `the subagent ${step.agent}` : 'Claude';
  return {
    tone: verdict.tone,
    subject: (
      <>
        {'tool' in step ? `When ${caller} calls` : 'On'} <code>{describeStep(step, folders.project)}</code>
      </>
    ),
    headline: <VerdictSentence verdict={verdict} />,
    detail: verdict.detail && (
      <>
        <Prose text={verdict.detail} /> <QuirkLink quirk={verdict.quirk} />
      </>
    ),
  };
}
