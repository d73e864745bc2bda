import { code } from '@/lib/engine/words';
import { CHANGE_KINDS, CHANGE_WORDS } from '@/lib/replay/compare';
import { HookTally } from '@/lib/replay/hook-tally';
import { Banner, Note } from '../../_trace/parts';
import { plural } from '../../_trace/plural';
import { Prose } from '../../_trace/prose';
import type { ReplayState, Row } from './use-replay';

const LIMITS = 'Only the hooks that decide run, on the files in the editor. The transcript is in no draft and no link.';

/** What keeps a quiet replay from passing for a tested one. */
function cautionsOf(rows: Row[]): string[] {
  const runs = rows.flatMap(({ run }) => run ?? []);
  const tally = new HookTally(runs[0]?.trace.config?.groups ?? []);
  for (const { step, trace } of runs) tally.add(step, trace);
  const hooks = tally.summaries().filter(({ replayed }) => replayed);
  const unknown = rows.filter(({ run }) => run?.step.outcome === 'unknown');
  return [
    unknown.length > 0 && `No verdict on ${plural(unknown.length, 'step')}: ${unknown[0]?.now.why}`,
    hooks.length === 0 && 'No hook in the editor decides on prompts or calls, so only the rules were tried.',
    ...hooks.flatMap(({ name, event, runs, skipped, failures, firstFailure, unanswered }) => [
      failures > 0 && `${code(name)} failed ${plural(failures, 'time')}, first with: ${firstFailure}`,
      skipped > 0 && `${code(name)} has no mock, and was skipped ${plural(skipped, 'time')}.`,
      unanswered > 0 && `${code(name)} sent a request that no mock answers, in ${plural(unanswered, 'run')}.`,
      runs + skipped === 0 && `Never started: ${code(name)} on ${event}.`,
    ]),
  ].filter((text) => text !== false);
}

export function Summary({ name, state: { dropped, rows, isDone, error } }: { name: string; state: ReplayState }) {
  const about = { status: 'Replay', subject: name };
  if (error)
    return <Banner {...about} tone="warn" headline="This cannot be replayed" detail={<Prose text={error} />} />;
  if (!dropped || !isDone) {
    const progress = dropped && <progress aria-label="Steps replayed" value={rows.length} max={dropped.steps.length} />;
    return (
      <Banner
        {...about}
        tone="neutral"
        headline={dropped ? `Replaying ${plural(dropped.steps.length, 'step')}…` : 'Reading…'}
      >
        {progress}
      </Banner>
    );
  }
  const counts = CHANGE_KINDS.map(
    (kind) => [CHANGE_WORDS[kind], rows.filter(({ change }) => change?.kind === kind).length] as const,
  );
  const changed = rows.filter(({ change }) => change).length;
  const judged = rows.filter(({ now }) => !now.why).length;
  const cautions = [...cautionsOf(rows), ...dropped.leftOut];
  const kinds = counts.flatMap(([words, count]) => (count > 0 ? `${words}: ${count}. ` : []));
  const unjudged = judged < rows.length ? `No verdict: ${rows.length - judged}. ` : '';
  return (
    <Banner
      {...about}
      tone={changed > 0 || judged === 0 || cautions.length > 0 ? 'warn' : 'pass'}
      headline={
        judged === 0
          ? 'No prompt or call got a verdict'
          : `${changed || 'None'} of ${plural(judged, 'step')} would change`
      }
      detail={[...kinds, unjudged, LIMITS].join('')}
      caveats={cautions.map((text) => (
        <Note key={text}>
          <Prose text={text} />
        </Note>
      ))}
    />
  );
}
