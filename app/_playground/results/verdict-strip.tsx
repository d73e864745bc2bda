import { RUN_ERROR_HEADLINES } from '../../_trace/run-error';
import { ToneIcon, toned } from '../../_trace/tone';
import { VerdictSentence } from '../../_trace/verdict-sentence';
import { usePlayground } from '../store/context';
import { selectedIndex } from '../store/session';
import styles from './results.module.css';

export const RESULT_ID = 'playground-result';

/** On a narrow screen the result is out of sight during an edit, so this keeps its headline above the editor. */
export function VerdictStrip() {
  const trace = usePlayground(({ run }) => run?.trace);
  const verdict = usePlayground(({ run }) => run?.trace.steps[selectedIndex(run.snapshot)]?.verdict);
  const tone = trace?.error ? 'warn' : (verdict?.tone ?? 'skipped');
  const sentence = verdict ? <VerdictSentence verdict={verdict} /> : trace ? 'Not reached' : 'Not run yet';
  return (
    <button
      type="button"
      title="Show the result"
      className={toned(tone, styles.strip)}
      onClick={() => document.getElementById(RESULT_ID)?.scrollIntoView()}
    >
      <ToneIcon tone={tone} />
      <span>{trace?.error ? RUN_ERROR_HEADLINES[trace.error.kind] : sentence}</span>
    </button>
  );
}
