import type { CallbackPhase } from '@/lib/engine/trace';
import { LocationLink, type Reveal } from './location-link';
import { JsonBlock, LongText } from './long-text';
import { Card, Columns, Note } from './parts';
import { Prose } from './prose';
import { QuirkLink } from './quirk-link';
import { RewriteDiff } from './rewrite-diff';
import { RunErrorDetail } from './run-error';
import { formatTime } from './timeline/format-time';
import { ToneIcon } from './tone';

interface Props {
  phase: CallbackPhase;
  onReveal?: Reveal;
}

function Answer({ phase: { reply }, onReveal }: Props) {
  if (reply?.kind === 'returned') return <JsonBlock value={reply.value} />;
  return reply?.kind === 'threw' ? <RunErrorDetail error={reply.error} onReveal={onReveal} /> : <p>No answer.</p>;
}

/** The SDK's `canUseTool`: what it was asked, and what it said. */
export default function CallbackPhaseView({ phase, onReveal }: Props) {
  const { label, tone, summary, quirk, tool, input, reply, rewrite, logs, location, startMs, endMs } = phase;
  return (
    <Card
      title={label}
      note={`answers in the user’s place · ${formatTime(endMs - startMs)}`}
      action={<LocationLink location={location} onReveal={onReveal} />}
    >
      <p>
        <ToneIcon tone={tone} /> <Prose text={summary} /> <QuirkLink quirk={quirk} />
      </p>
      <Columns>
        <div>
          <Note>Asked about {tool}</Note>
          <JsonBlock value={input} />
        </div>
        <div>
          <Note>{reply?.kind === 'threw' ? 'Threw' : 'Returned'}</Note>
          <Answer phase={phase} onReveal={onReveal} />
        </div>
      </Columns>
      {rewrite && <RewriteDiff title="It rewrote the input" {...rewrite} />}
      {logs.length > 0 && (
        <div>
          <Note>Logged</Note>
          <LongText code text={logs.map(({ text }) => text).join('\n')} />
        </div>
      )}
    </Card>
  );
}
