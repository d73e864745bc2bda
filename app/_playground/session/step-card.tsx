import type { ComponentProps } from 'react';
import type { Step } from '@/lib/engine/job';
import { type CaseTrace, hookPhases, type StepTrace, startedRuns, type Tone } from '@/lib/engine/trace';
import { stepParts } from '../../_trace/describe-step';
import { plural } from '../../_trace/plural';
import { ToneIcon, toned } from '../../_trace/tone';
import styles from './session.module.css';

interface Result {
  tone: Tone;
  word: string;
  /** The hooks that ran, by name. */
  hooks: string[];
  /** What else happened, in a few words each. */
  asides?: string[];
}

/** The one thing most worth knowing beside the verdict's word. */
function asideOf(step: StepTrace): string | undefined {
  if (startedRuns(step).some(({ injected }) => injected)) return 'with a “what if”';
  if (step.assumed?.length) return 'partly assumed';
  if (step.warnings?.length) return 'has a warning';
  if (step.outcome !== 'proceeded' || step.batch) return undefined;
  if (step.phases.some((phase) => phase.kind === 'tool' && phase.error !== undefined)) return 'the tool fails';
  const objected = hookPhases(step).some(
    ({ event, runs }) => event === 'PostToolUse' && runs.some(({ tone }) => tone === 'block'),
  );
  return objected ? 'a hook objects' : undefined;
}

function resultOf(trace: CaseTrace | undefined, index: number): Result {
  if (!trace) return { tone: 'skipped', word: 'Not run yet', hooks: [] };
  if (trace.error) return { tone: 'warn', word: 'No verdict', hooks: [] };
  const step = trace.steps[index];
  if (!step) return { tone: 'skipped', word: 'Not reached', hooks: [] };
  const hooks = [...new Set(startedRuns(step).map(({ hook }) => hook.name))];
  const files = new Set(step.changes?.map(({ path }) => path)).size;
  const asides = [asideOf(step) ?? [], files > 0 ? `${plural(files, 'file')} changed` : []].flat();
  return { tone: step.verdict.tone, word: step.verdict.word, hooks, asides };
}

function hooksLine({ hooks }: Result): string {
  return hooks.length > 2 ? plural(hooks.length, 'hook') : hooks.join(', ');
}

type StepCardProps = { step: Step; index: number; trace?: CaseTrace } & ComponentProps<'button'>;

export function StepCard({ step, index, trace, ...button }: StepCardProps) {
  const { name, subject } = stepParts(step);
  const result = resultOf(trace, index);
  const reached = trace?.steps[index] !== undefined;
  return (
    <button
      {...button}
      type="button"
      className={toned(result.tone, styles.step)}
      data-unreached={!reached || undefined}
      title={[`${name} ${subject}`, ...result.hooks].join('\n')}
    >
      <span className={styles.name}>
        <span className={styles.number}>{index + 1}</span> {name}
      </span>{' '}
      <span className={styles.subject}>{subject}</span>{' '}
      <span className={styles.verdict}>
        <ToneIcon tone={result.tone} /> {result.word}
      </span>{' '}
      <span className={styles.hooks}>{reached && (hooksLine(result) || 'no hook')}</span>
      {result.asides?.map((aside) => (
        <span key={aside} className={styles.aside}>
          {' '}
          {aside}
        </span>
      ))}
    </button>
  );
}
