import type { CallbackPhase, HookPhase, Phase } from '@/lib/engine/trace';
import type { Reveal } from './location-link';
import { JsonBlock, LongText } from './long-text';
import { OriginLabel } from './origin';
import { Card, Columns, Note } from './parts';
import { Prose } from './prose';
import { QuirkLink } from './quirk-link';
import { ToneIcon } from './tone';

type PlainPhase = Exclude<Phase, HookPhase | CallbackPhase>;

function noteOf(phase: PlainPhase): string | undefined {
  if (phase.kind === 'permission') return `in \`${phase.mode}\` mode`;
  if (phase.kind === 'tool') return 'simulated: nothing really runs';
  if (phase.kind === 'unreached') return 'not reached';
}

/** A phase in which no hooks run. */
export function PlainPhaseView({ phase, onReveal }: { phase: PlainPhase; onReveal?: Reveal }) {
  const note = noteOf(phase);
  return (
    <Card title={phase.label} note={note && <Prose text={note} />}>
      <p>
        <ToneIcon tone={phase.tone} /> <Prose text={phase.summary} /> <QuirkLink quirk={phase.quirk} />
      </p>
      {phase.kind === 'permission' && phase.rule && (
        <p>
          <Prose text={`The ${phase.rule.behavior} rule \`${phase.rule.text}\` comes from`} />{' '}
          <OriginLabel origin={phase.rule.origin} onReveal={onReveal} />
        </p>
      )}
      {phase.kind === 'tool' && (
        <Columns>
          <div>
            <Note>Input</Note>
            <JsonBlock value={phase.input} />
          </div>
          <div>
            <Note>{phase.error === undefined ? 'Response' : 'Error'}</Note>
            {phase.error === undefined ? <JsonBlock value={phase.response} /> : <LongText code text={phase.error} />}
          </div>
        </Columns>
      )}
    </Card>
  );
}
