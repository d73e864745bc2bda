import type { Step } from '@/lib/engine/job';
import { type CaseTrace, startedRuns } from '@/lib/engine/trace';
import { TextButton } from '../../_trace/parts';
import { Prose } from '../../_trace/prose';
import { usePlayground } from '../store/context';
import { addStep, withSelection } from '../store/session';
import styles from './session.module.css';

const MOST_NAMED = 3;

/** Names the hooks that no step started, so that a quiet session is not taken for a tested one. */
function coverage({ config, steps }: CaseTrace): string {
  const started = new Set(steps.flatMap(startedRuns).map(({ hook }) => hook.id));
  const all = (config?.groups ?? []).flatMap(({ event, hooks }) => hooks.map(({ id, name }) => ({ id, name, event })));
  const idle = all.filter(({ id }) => !started.has(id)).map(({ name, event }) => `\`${name}\` on ${event}`);
  if (idle.length === 0) return all.length > 1 ? 'Each of your hooks ran at least once.' : '';
  const more = idle.length > MOST_NAMED ? ` and ${idle.length - MOST_NAMED} more` : '';
  return `No step started ${idle.slice(0, MOST_NAMED).join(', ')}${more}.`;
}

export function SessionNotes({ trace, steps, editable }: { trace: CaseTrace; steps: Step[]; editable: boolean }) {
  const edit = usePlayground((state) => state.edit);
  const last = steps.at(-1);
  const sentBack = last && 'reply' in last && trace.steps[steps.length - 1]?.outcome === 'blocked' ? last : undefined;
  const text = [coverage(trace), sentBack && 'The turn is not over: a hook sent Claude back to work.'].filter(Boolean);
  if (text.length === 0) return null;
  return (
    <p className={styles.notes}>
      <Prose text={text.join(' ')} />{' '}
      {sentBack && editable && (
        <TextButton
          onClick={() =>
            edit((snapshot) => addStep(withSelection(snapshot, steps.length - 1), { reply: sentBack.reply }))
          }
        >
          Add its next reply
        </TextButton>
      )}
    </p>
  );
}
