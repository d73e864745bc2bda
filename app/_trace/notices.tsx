import { Button } from '@/app/_ui/button';
import type { ConfigProblem } from '@/lib/config/types';
import type { Diagnosis } from '@/lib/diagnose/types';
import { type CaseTrace, type StepTrace, startedRuns } from '@/lib/engine/trace';
import type { TraceActions } from './actions';
import { FixButton } from './diagnosis-note';
import { useFold } from './fold';
import { describeInjection } from './injections';
import { LocationLink } from './location-link';
import { Callout, TextButton } from './parts';
import { Prose } from './prose';
import { QuirkLink } from './quirk-link';

const LOSSES: Record<ConfigProblem['loses'], string> = {
  file: 'Claude Code drops this whole file.',
  callbacks: 'Claude Code drops every callback.',
  event: 'Claude Code drops this event’s hooks.',
  entry: 'Claude Code drops this entry.',
  key: 'Claude Code ignores this key.',
};

/** Problems that are not about something that Claude Code throws away. */
const OTHER_HEADLINES: Partial<Record<ConfigProblem['code'], string>> = {
  'hooks-disabled': 'Hooks are switched off.',
  'hooks-not-built': 'This program’s hooks did not run here.',
  'plugin-off': 'This plugin does not load.',
  'plugin-dependency': 'This plugin does not load.',
  'plugin-missing': 'This plugin is not there.',
  'source-not-loaded': 'Claude Code does not load this file.',
  'untrusted-allow': 'These rules do not apply yet.',
};

const headlineOf = ({ code, loses }: ConfigProblem) => OTHER_HEADLINES[code] ?? LOSSES[loses];

const losesMuch = ({ loses }: ConfigProblem) => loses === 'file' || loses === 'callbacks';

interface ConfigProblemsProps {
  problems: ConfigProblem[];
  diagnoses: Diagnosis[];
  actions: TraceActions;
}

export function ConfigProblems({ problems, diagnoses, actions: { onReveal, onQuickFix } }: ConfigProblemsProps) {
  const fixFor = (problem: ConfigProblem) =>
    diagnoses.find(
      ({ rule, location }) =>
        rule === problem.code && location?.file === problem.location?.file && location?.line === problem.location?.line,
    )?.quickFix;
  const [shown, toggle] = useFold(problems, 'problems', losesMuch);
  return (
    <>
      {shown.map((problem) => (
        <Callout key={JSON.stringify(problem)} tone={problem.loses === 'key' ? 'warn' : 'block'}>
          <p>
            <strong>{headlineOf(problem)}</strong> <LocationLink location={problem.location} onReveal={onReveal} />
          </p>
          <p>
            <Prose text={`${problem.message} ${problem.fix}`} /> <QuirkLink quirk={problem.quirk} />{' '}
            <FixButton fix={fixFor(problem)} onQuickFix={onQuickFix} />
          </p>
        </Callout>
      ))}
      {toggle}
    </>
  );
}

export function LoneCallbacks({
  callbacks,
  actions,
}: {
  callbacks: CaseTrace['loneCallbacks'];
  actions: TraceActions;
}) {
  const { onRegister, onReveal } = actions;
  return callbacks.map(({ name, location }) => (
    <Callout key={name} tone="warn">
      <p>
        <Prose
          text={`\`${name}\` looks like a hook, but no exported \`hooks\` holds it and no call of \`query()\` was seen with it, so it does not run here.`}
        />{' '}
        <LocationLink location={location} onReveal={onReveal} />
      </p>
      {onRegister && (
        <p>
          <Button small onClick={() => onRegister(name)}>
            Register {name}
          </Button>
        </p>
      )}
    </Callout>
  ));
}

/** A verdict under an injection is not what the code does by itself, and must never pass for that. */
export function InjectionNotice({ step, onInject }: { step: StepTrace; onInject: TraceActions['onInject'] }) {
  const changes = startedRuns(step).flatMap(({ hook, injected }) =>
    injected ? describeInjection(hook.name, injected) : [],
  );
  if (changes.length === 0) return null;
  const listed = changes.length > 4 ? [...changes.slice(0, 3), `${changes.length - 3} more changes`] : changes;
  return (
    <Callout tone="ask">
      <p>
        <strong>What if:</strong> <Prose text={`${listed.join(', ')}.`} />{' '}
        {onInject && <TextButton onClick={() => onInject([])}>Back to the real run</TextButton>}
      </p>
    </Callout>
  );
}
