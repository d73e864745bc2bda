import { lazy, Suspense } from 'react';
import type { Diagnosis } from '@/lib/diagnose/types';
import type { Effect, HookPhase, Tone } from '@/lib/engine/trace';
import type { TraceActions } from './actions';
import { DiagnosisNotes } from './diagnosis-note';
import { useFold } from './fold';
import { HookName, type Selection } from './hook-name';
import { Card, Line, Row, Rows } from './parts';
import { Prose } from './prose';
import { QuirkLink } from './quirk-link';
import { ToneIcon } from './tone';

const RewriteDiff = lazy(async () => ({ default: (await import('./rewrite-diff')).RewriteDiff }));

const FATE_TONES: Record<Exclude<Effect['fate'], 'decides'>, Tone> = {
  applied: 'pass',
  overruled: 'skipped',
  dropped: 'warn',
  none: 'skipped',
};

/** The reason for a failure names what was lost, so only an answer's parts are named here. */
function Fate({ effect: { fate, part }, failed }: { effect: Effect; failed: boolean }) {
  const name = part && !failed && <code>{part}</code>;
  if (fate === 'decides') return <strong>{name ? <>Decides: {name}.</> : 'Decides.'}</strong>;
  if (fate === 'none' || !name) return null;
  if (fate === 'applied') return <>{name} counts.</>;
  return (
    <>
      <s>{name}</s> {fate}.
    </>
  );
}

interface EffectsCardProps extends Selection {
  phase: HookPhase;
  diagnoses: Diagnosis[];
  actions: TraceActions;
}

export function EffectsCard({ phase, diagnoses, actions, ...selection }: EffectsCardProps) {
  const { effects, rewrite } = phase;
  const runs = new Map(phase.runs.map((run) => [run.hook.id, run]));
  const lastEffects = new Map(effects.map((effect) => [effect.hookId, effect]));
  const about = (effect: Effect) =>
    lastEffects.get(effect.hookId) === effect ? diagnoses.filter(({ hookId }) => hookId === effect.hookId) : [];
  const [shown, toggle] = useFold(effects, 'answers', (effect) => effect.fate !== 'none' || about(effect).length > 0);

  return (
    <Card number={3} title="How the answers combine" note={<Prose text={phase.policy} />}>
      <Rows>
        {shown.map((effect) => {
          const { hookId, fate, part, reason, quirk } = effect;
          const run = runs.get(hookId);
          return (
            <Row
              key={`${hookId} ${part} ${fate} ${reason}`}
              icon={<ToneIcon tone={fate === 'decides' ? phase.tone : FATE_TONES[fate]} />}
              name={run && <HookName run={run} {...selection} />}
              faint={fate === 'none' || fate === 'overruled'}
            >
              <Line aside={<QuirkLink brief quirk={quirk} />}>
                <Fate effect={effect} failed={run?.failure !== undefined} /> <Prose text={reason} />
              </Line>
              <DiagnosisNotes diagnoses={about(effect)} actions={actions} />
            </Row>
          );
        })}
      </Rows>
      {toggle}
      {rewrite && (
        <Suspense>
          <RewriteDiff
            title={`The ${rewrite.of}, as \`${runs.get(rewrite.hookId)?.hook.name}\` rewrote it`}
            before={rewrite.before}
            after={rewrite.after}
          />
        </Suspense>
      )}
    </Card>
  );
}
