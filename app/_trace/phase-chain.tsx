import type { Phase, StepTrace } from '@/lib/engine/trace';
import { describeStep } from './describe-step';
import styles from './phase-chain.module.css';
import { ToneIcon, toned } from './tone';
import { VerdictSentence } from './verdict-sentence';

interface Opening {
  open: number;
  onOpen(index: number): void;
}

function Chain({ name, phases, open, onOpen }: Opening & { name: string; phases: [number, Phase][] }) {
  if (phases.length === 0) return null;
  return (
    <ol className={styles.chain} aria-label={name}>
      {phases.map(([index, { label, tone, kind, summary }]) => (
        <li key={index}>
          <button
            type="button"
            className={toned(tone, styles.phase)}
            title={summary.replaceAll('`', '')}
            aria-current={index === open && 'step'}
            data-unreached={kind === 'unreached' || undefined}
            onClick={() => onOpen(index)}
          >
            {tone !== 'neutral' && tone !== 'skipped' && <ToneIcon tone={tone} />}
            {label}
            {kind === 'unreached' && <span className="visually-hidden">, not reached</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** In a batch each call has a chain of its own, and the last chain is what they share. */
export function PhaseChain({ step, project, ...opening }: Opening & { step: StepTrace; project: string }) {
  const phasesOf = (call?: number) => [...step.phases.entries()].filter(([, phase]) => phase.call === call);
  const calls = 'batch' in step.step ? step.step.batch : [];
  return (
    <>
      {calls.map((call, index) => {
        const verdict = step.batch?.[index]?.verdict;
        return (
          <div key={index} className={styles.call}>
            <p>
              <code>{describeStep(call, project)}</code>{' '}
              {verdict && (
                <>
                  <ToneIcon tone={verdict.tone} /> <VerdictSentence verdict={verdict} />
                </>
              )}
            </p>
            <Chain {...opening} name={`Phases of call ${index + 1}`} phases={phasesOf(index)} />
          </div>
        );
      })}
      <Chain {...opening} name="Phases" phases={phasesOf(undefined)} />
    </>
  );
}
