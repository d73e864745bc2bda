import type { Phase } from '@/lib/engine/trace';
import styles from './phase-chain.module.css';
import { ToneIcon, toned } from './tone';

interface PhaseChainProps {
  phases: Phase[];
  open: number;
  onOpen(index: number): void;
}

export function PhaseChain({ phases, open, onOpen }: PhaseChainProps) {
  return (
    <ol className={styles.chain} aria-label="Phases">
      {phases.map(({ label, tone, kind, summary }, index) => (
        <li key={`${kind} ${label}`}>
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
