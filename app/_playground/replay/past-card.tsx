import { duration } from '@/lib/engine/words';
import type { FiredHook, Past, Recorded } from '@/lib/replay/recorded';
import { Card, Note, Row, Rows } from '../../_trace/parts';
import { ToneIcon } from '../../_trace/tone';
import styles from './replay.module.css';

const REFUSERS = { hook: 'a hook', rules: 'a rule or the mode', user: 'the user', tool: 'the tool itself' };

export function pastWords({ step, past }: Recorded): string {
  if (past.by) return `blocked by ${REFUSERS[past.by]}`;
  if (past.outcome !== 'proceeded') return past.outcome === 'deferred' ? 'deferred' : 'no result';
  return 'prompt' in step ? 'sent' : 'ran';
}

function pastDetails({ asked, rewrite, by, text }: Past): string {
  const parts = [asked && 'The user was asked.', rewrite && 'A hook rewrote the input.'];
  return [...parts, text && (by ? 'The refusal:' : 'It failed with:')].filter(Boolean).join(' ');
}

function firedFacts({ exitCode, durationMs }: FiredHook): string {
  const parts = [exitCode !== undefined && `exit ${exitCode}`, durationMs !== undefined && duration(durationMs)];
  return parts.filter(Boolean).join(', ');
}

/** What really happened, as far as the transcript tells. */
export function PastCard({ recorded }: { recorded: Recorded }) {
  const { past, fired, formerTool, line, time } = recorded;
  const date = new Date(time ?? '');
  const when = Number.isNaN(date.getTime())
    ? ''
    : `, ${date.toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' })}`;
  return (
    <Card title="In the transcript" note={`line ${line}${when}`}>
      <p>
        <strong>Then: {pastWords(recorded)}.</strong> {formerTool && `The tool was called ${formerTool}. `}
        {pastDetails(past)}
      </p>
      {past.text && <pre className={styles.said}>{past.text}</pre>}
      {fired.length > 0 ? (
        <Rows>
          {fired.map((hook, index) => (
            <Row key={index} icon={<ToneIcon tone={hook.exitCode ? 'warn' : 'neutral'} />} name={hook.event}>
              <code className={styles.command}>{hook.command ?? 'a hook'}</code> {firedFacts(hook)}
              {hook.said && <pre className={styles.said}>{hook.said}</pre>}
            </Row>
          ))}
        </Rows>
      ) : (
        past.by !== 'hook' && <Note>It names no hook here. One that says nothing often leaves no line.</Note>
      )}
    </Card>
  );
}
