import { Badge } from '@/app/_ui/badge';
import { type Message, type StepTrace, startedRuns } from '@/lib/engine/trace';
import { useFold } from './fold';
import { JsonBlock, LongText } from './long-text';
import { Card, Columns, Note } from './parts';

interface AudienceProps {
  title: string;
  messages: Message[];
  names: Map<string | undefined, string>;
  silence: string;
}

function Audience({ title, messages, names, silence }: AudienceProps) {
  const numbered = messages.map((message, position) => ({ ...message, position }));
  const [shown, toggle] = useFold(numbered, 'messages');
  return (
    <Card title={title}>
      {messages.length === 0 && <Note>{silence}</Note>}
      {shown.map(({ label, text, hookId, position }) => (
        <div key={position}>
          <Note>
            <Badge>{label}</Badge> {names.has(hookId) && <small>from {names.get(hookId)}</small>}
          </Note>
          <LongText text={text} />
        </div>
      ))}
      {toggle}
    </Card>
  );
}

function modelSilence({ step, halted, outcome }: StepTrace): string {
  if (halted) return 'Nothing: the turn has ended.';
  const isPrompt = 'prompt' in step || ('event' in step && step.event === 'UserPromptSubmit');
  return isPrompt && outcome === 'proceeded' ? 'The prompt, with nothing added.' : 'Nothing from this step.';
}

export function Messages({ step }: { step: StepTrace }) {
  if (step.outcome === 'unknown') return null;
  const names = new Map(startedRuns(step).map(({ hook }) => [hook.id, hook.name]));
  return (
    <>
      <Columns>
        <Audience title="Claude sees" messages={step.model} names={names} silence={modelSilence(step)} />
        <Audience title="The user sees" messages={step.user} names={names} silence="No notice from this step." />
      </Columns>
      {step.result && (
        <Card title="What the event yields">
          <JsonBlock value={step.result} />
        </Card>
      )}
    </>
  );
}
