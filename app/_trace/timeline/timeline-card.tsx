import { type FocusEvent, type ReactNode, useMemo, useState } from 'react';
import type { Injection } from '@/lib/engine/job';
import type { HookPhase, HookRun } from '@/lib/engine/trace';
import type { TraceActions } from '../actions';
import { useFold } from '../fold';
import type { Selection } from '../hook-name';
import { replaceInjection } from '../injections';
import { Card } from '../parts';
import { FaultPicker } from './fault-picker';
import { formatTime } from './format-time';
import { Lane } from './lane';
import { laneTimes, phaseScale } from './lane-times';
import { Playhead } from './playhead';
import { percent, placeOf, type Scale } from './scale';
import styles from './timeline.module.css';

function Axis({ scale }: { scale: Scale }) {
  return (
    <div className={styles.overlay} aria-hidden>
      {scale.breakAt && <span className={styles.skip} style={{ left: percent(scale.breakAt) }} />}
      {scale.ticks.map(({ ms, at }) => (
        <div key={ms} className={styles.tick} style={{ left: percent(at) }} data-last={at === 1 || undefined}>
          <span>{ms === 0 ? 0 : formatTime(ms)}</span>
        </div>
      ))}
    </div>
  );
}

function describeSpan({ startMs, endMs }: HookPhase, scale: Scale): string {
  const waited = `Claude Code waits ${formatTime(endMs - startMs)} of simulated time`;
  return scale.kind === 'logarithmic' ? `${waited} · logarithmic axis` : waited;
}

const isHandle = (target: EventTarget | null) => target instanceof Element && target.role === 'slider';

interface TimelineCardProps extends Selection {
  phase: HookPhase;
  injections: Injection[];
  onInject: TraceActions['onInject'];
  children: ReactNode;
}

export function TimelineCard({ phase, injections, onInject, children, ...selection }: TimelineCardProps) {
  const { runs, startMs, effects } = phase;
  const fitted = useMemo(() => phaseScale(phase), [phase]);
  // The axis holds still while a handle has the focus, or each new run would move it under the pointer.
  const [heldScale, setHeldScale] = useState<Scale>();
  const scale = heldScale ?? fitted;
  const [replaying, setReplaying] = useState(false);
  const [shown, toggle] = useFold(runs, 'hooks', (run) => run.tone !== 'neutral' || run.injected !== undefined);
  const started = runs.filter(({ forced }) => !forced);
  const canInject = onInject !== undefined && started.length > 0;
  const lastMs = Math.max(...runs.map((run) => laneTimes(run, startMs)).map(({ end, overrun }) => overrun ?? end));

  const inject = (run: HookRun, change?: Omit<Injection, 'hook'>) =>
    onInject?.(replaceInjection(injections, run, change));
  const holdScale = ({ target }: FocusEvent) => setHeldScale(isHandle(target) ? scale : undefined);
  const freeScale = ({ relatedTarget }: FocusEvent) => isHandle(relatedTarget) || setHeldScale(undefined);

  const replay = lastMs > 0 && (
    <button type="button" className={styles.replay} onClick={() => setReplaying(!replaying)}>
      <svg viewBox="0 0 10 10" aria-hidden="true">
        <path d={replaying ? 'M1 1h8v8H1z' : 'M1 0l9 5-9 5z'} />
      </svg>
      {replaying ? 'Stop' : 'Replay'}
    </button>
  );

  return (
    <Card
      number={2}
      title={runs.length > 1 ? 'They run in parallel' : 'It runs'}
      note={describeSpan(phase, scale)}
      action={replay}
    >
      <div className={styles.timeline}>
        <Axis scale={scale} />
        <ul className={styles.lanes} aria-label="Timeline" onFocus={holdScale} onBlur={freeScale}>
          {shown.map((run) => (
            <Lane
              key={run.hook.id}
              run={run}
              originMs={startMs}
              scale={scale}
              onDuration={onInject && ((dragged, durationMs) => inject(dragged, { durationMs }))}
              {...selection}
            />
          ))}
        </ul>
        {replaying && <Playhead scale={scale} until={placeOf(scale, lastMs)} onEnd={() => setReplaying(false)} />}
      </div>
      <p className={styles.legend}>
        <span className={styles.deadlineKey}>Deadline</span>
        <span>
          Select a name for its input and output.{canInject && ' Drag the end of a bar to make a hook slower.'}
        </span>
      </p>
      {toggle}
      {canInject && (
        <FaultPicker
          runs={started}
          suggestedId={selection.selectedId ?? effects[0]?.hookId}
          onFault={(run, fault) => inject(run, fault && { fault })}
        />
      )}
      {children}
    </Card>
  );
}
