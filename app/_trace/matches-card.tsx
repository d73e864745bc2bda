import { Badge } from '@/app/_ui/badge';
import { Button } from '@/app/_ui/button';
import type { Diagnosis } from '@/lib/diagnose/types';
import type { GroupMatch, HookPhase } from '@/lib/engine/trace';
import type { TraceActions } from './actions';
import { DiagnosisNotes } from './diagnosis-note';
import { useFold } from './fold';
import { OriginLabel } from './origin';
import { Callout, Card, Line, Note, Row, Rows } from './parts';
import { Prose } from './prose';
import { QuirkLink } from './quirk-link';
import { ToneIcon } from './tone';

function MatchIcon({ match }: { match: GroupMatch }) {
  if (match.group.dropped) return <ToneIcon tone="block" label="Dropped" />;
  return match.matched ? <ToneIcon tone="pass" label="Matches" /> : <ToneIcon tone="skipped" label="Does not match" />;
}

function MatchRow({ match, diagnoses, actions }: { match: GroupMatch; diagnoses: Diagnosis[]; actions: TraceActions }) {
  const { group, matched, skipped } = match;
  const { reason, quirk } = group.dropped ?? match;
  const nameOf = (hookId: string) => group.hooks.find(({ id }) => id === hookId)?.name;
  const [shownSkips, toggle] = useFold(skipped, 'skipped hooks');
  return (
    <Row icon={<MatchIcon match={match} />} name={group.matcher || '(no matcher)'} faint={!matched && !group.dropped}>
      <Line
        aside={
          <>
            <QuirkLink brief quirk={quirk} /> <OriginLabel origin={group.origin} onReveal={actions.onReveal} />
          </>
        }
      >
        {group.dropped && <Badge tone="block">Never registered</Badge>} <Prose text={reason} />{' '}
        {group.hooks.length === 0 && !group.dropped && <Badge tone="warn">Has no hooks</Badge>}
      </Line>
      {shownSkips.map((skip) => (
        <Line key={skip.hookId} aside={<QuirkLink brief quirk={skip.quirk} />}>
          <Badge tone={skip.cause === 'if' ? 'neutral' : 'warn'}>Skipped</Badge>{' '}
          <Prose text={`\`${nameOf(skip.hookId)}\`: ${skip.reason}`} />
        </Line>
      ))}
      {toggle}
      <DiagnosisNotes diagnoses={diagnoses} actions={actions} />
    </Row>
  );
}

export function MatchesCard({
  phase,
  diagnoses,
  actions,
}: {
  phase: HookPhase;
  diagnoses: Diagnosis[];
  actions: TraceActions;
}) {
  const { matches, subject, event, runs } = phase;
  const about = ({ group }: GroupMatch) =>
    diagnoses.filter(({ groupId, hookId }) => groupId === group.id || group.hooks.some(({ id }) => id === hookId));
  const [shown, toggle] = useFold(matches, 'matchers', (match) => match.matched || about(match).length > 0);
  const neverCalled = matches.some(({ skipped }) => skipped.some(({ cause }) => cause === 'never-called'));
  const canCall = neverCalled && !runs.some(({ forced }) => forced);
  const note = subject
    ? `tested against \`${subject.field} = ${JSON.stringify(subject.value)}\``
    : `${event} ignores matchers`;

  if (matches.length === 0) {
    return (
      <Card title={event}>
        <Note>
          <Prose text={phase.summary} /> <QuirkLink quirk={phase.quirk} />
        </Note>
      </Card>
    );
  }
  return (
    <Card number={1} title="Which hooks match" note={<Prose text={note} />}>
      <Rows>
        {shown.map((match) => (
          <MatchRow key={match.group.id} match={match} diagnoses={about(match)} actions={actions} />
        ))}
      </Rows>
      {toggle}
      {canCall && actions.onCallSkipped && (
        <Callout tone="neutral">
          <p>
            You can still see what the skipped callbacks would answer. It will decide nothing.{' '}
            <Button small onClick={actions.onCallSkipped}>
              Call them anyway
            </Button>
          </p>
        </Callout>
      )}
    </Card>
  );
}
