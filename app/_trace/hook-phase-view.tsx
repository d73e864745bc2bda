import { lazy, Suspense, useState } from 'react';
import type { Diagnosis } from '@/lib/diagnose/types';
import type { Injection } from '@/lib/engine/job';
import type { HookPhase } from '@/lib/engine/trace';
import type { TraceActions } from './actions';
import { EffectsCard } from './effects-card';
import { MatchesCard } from './matches-card';
import { Note } from './parts';
import { TimelineCard } from './timeline/timeline-card';

const HookDetails = lazy(async () => ({ default: (await import('./hook-details')).HookDetails }));

interface HookPhaseViewProps {
  phase: HookPhase;
  injections: Injection[];
  diagnoses: Diagnosis[];
  actions: TraceActions;
}

/** The same three steps for every event: match, run, combine. */
export function HookPhaseView({ phase, injections, diagnoses, actions }: HookPhaseViewProps) {
  const [selectedId, setSelectedId] = useState<string>();
  const selected = phase.runs.find(({ hook }) => hook.id === selectedId);
  const toggle = (id: string) => setSelectedId(id === selectedId ? undefined : id);
  const started = new Set<string | undefined>(phase.runs.map(({ hook }) => hook.id));
  const aboutRuns = diagnoses.filter(({ hookId }) => started.has(hookId));
  const aboutGroups = diagnoses.filter(({ hookId }) => !started.has(hookId));

  return (
    <>
      <MatchesCard phase={phase} diagnoses={aboutGroups} actions={actions} />
      {phase.runs.length > 0 && (
        <>
          <TimelineCard
            phase={phase}
            injections={injections}
            selectedId={selectedId}
            onSelect={toggle}
            onInject={actions.onInject}
          >
            {selected && (
              <Suspense fallback={<Note>Loading…</Note>}>
                <HookDetails
                  key={selectedId}
                  run={selected}
                  phase={phase}
                  onReveal={actions.onReveal}
                  onClose={() => setSelectedId(undefined)}
                />
              </Suspense>
            )}
          </TimelineCard>
          <EffectsCard
            phase={phase}
            diagnoses={aboutRuns}
            actions={actions}
            selectedId={selectedId}
            onSelect={toggle}
          />
        </>
      )}
    </>
  );
}
