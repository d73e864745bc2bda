import { type ReactNode, useEffect, useRef } from 'react';
import { Badge } from '@/app/_ui/badge';
import type { Activity, HookPhase, HookRun, LogLine, Reply } from '@/lib/engine/trace';
import { useFold } from './fold';
import styles from './hook-details.module.css';
import { LocationLink, type Reveal } from './location-link';
import { JsonBlock, LongText } from './long-text';
import { OriginLabel } from './origin';
import { Callout, Columns, Note, TextButton } from './parts';
import { plural } from './plural';
import { Prose } from './prose';
import { RunErrorDetail } from './run-error';
import { formatTime } from './timeline/format-time';

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.part}>
      <h4>{title}</h4>
      {children}
    </div>
  );
}

/** The event's own fields follow its name. Those before it are the same in every event, and would bury them. */
function HookInput({ input }: { input: HookPhase['input'] }) {
  const fields = Object.entries(input);
  const own = Math.max(0, Object.keys(input).indexOf('hook_event_name'));
  return (
    <Part title="Input">
      <JsonBlock value={Object.fromEntries(fields.slice(own))} />
      {own > 0 && (
        <details>
          <summary>{plural(own, 'more field')} about the session</summary>
          <JsonBlock value={Object.fromEntries(fields.slice(0, own))} />
        </details>
      )}
    </Part>
  );
}

function Stream({ name, text }: { name: string; text: string }) {
  if (!text) return <Note>Nothing on {name}.</Note>;
  return (
    <>
      <Note>{name}</Note>
      <LongText code text={text} />
    </>
  );
}

function ReplyView({ reply, onReveal }: { reply: Reply; onReveal?: Reveal }) {
  switch (reply.kind) {
    case 'returned':
      return <JsonBlock value={reply.value} />;
    case 'threw':
      return <RunErrorDetail error={reply.error} onReveal={onReveal} />;
    case 'exited':
      return (
        <>
          <p>{reply.exitCode === null ? 'Killed by a signal' : `Exit code ${reply.exitCode}`}</p>
          <Stream name="stdout" text={reply.stdout} />
          <Stream name="stderr" text={reply.stderr} />
          {reply.truncated && <Note>It printed more than Hooklab keeps.</Note>}
          {reply.emulated && <Note>Emulated in the browser. The CLI starts the real program.</Note>}
        </>
      );
    case 'responded':
      return (
        <>
          {reply.status && <p>HTTP {reply.status}</p>}
          {reply.body ? <LongText code text={reply.body} /> : <Note>An empty reply.</Note>}
        </>
      );
    case 'timed-out':
      return <Note>No answer before the deadline.</Note>;
    default:
      return (
        <p>
          <Prose text={reply.message} />
        </p>
      );
  }
}

function Logs({ logs, startMs, onReveal }: { logs: LogLine[]; startMs: number; onReveal?: Reveal }) {
  const [shown, toggle] = useFold(
    logs.map((log, position) => ({ ...log, position })),
    'lines',
  );
  return (
    <Part title="Logs">
      {shown.map(({ level, text, atMs, location, position }) => (
        <div key={position} className={styles.entry}>
          <time>{formatTime(atMs - startMs)}</time>
          {(level === 'warn' || level === 'error') && <Badge tone={level === 'warn' ? 'warn' : 'block'}>{level}</Badge>}
          <div className={styles.entryText}>
            <LongText text={text} />
          </div>
          <LocationLink location={location} onReveal={onReveal} />
        </div>
      ))}
      {toggle}
    </Part>
  );
}

function Activities({ activities, startMs }: { activities: Activity[]; startMs: number }) {
  const [shown, toggle] = useFold(
    activities.map((activity, position) => ({ ...activity, position })),
    'waits',
  );
  return (
    <Part title="What it started">
      {shown.map(({ label, ending, request, withoutSignal, position, ...span }) => (
        <div key={position} className={styles.entry}>
          <time>{formatTime(span.startMs - startMs)}</time>
          <div className={styles.entryText}>
            {request ? `${request.method} ${request.url}` : label}
            <Note>
              {span.endMs === undefined ? 'never ended' : `took ${formatTime(span.endMs - span.startMs)}`}
              {ending && `: ${ending}`}
            </Note>
            {request?.body && <LongText code text={request.body} />}
          </div>
          {withoutSignal && <Badge tone="warn">no signal</Badge>}
        </div>
      ))}
      {toggle}
    </Part>
  );
}

function timing({ startMs, endMs, deadlineMs, timeoutSource, reply }: HookRun): string {
  const limit = `${formatTime(deadlineMs - startMs)}${timeoutSource === 'default' ? ' (the default)' : ''}`;
  return reply.kind === 'timed-out' ? `Cut off at ${limit}.` : `Took ${formatTime(endMs - startMs)} of ${limit}.`;
}

interface HookDetailsProps {
  run: HookRun;
  phase: HookPhase;
  onReveal?: Reveal;
  onClose(): void;
}

export function HookDetails({ run, phase, onReveal, onClose }: HookDetailsProps) {
  const { hook, reply, late, failure, logs, activities } = run;
  const panel = useRef<HTMLElement>(null);
  const opener = useRef<Element>(null);

  // The name that was pressed can be far from here, in another card.
  useEffect(() => {
    opener.current ??= document.activeElement;
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  function close() {
    if (opener.current instanceof HTMLElement) opener.current.focus();
    onClose();
  }

  return (
    <section
      ref={panel}
      className={styles.details}
      aria-label={`Details of ${hook.name}`}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <div className={styles.head}>
        <strong>{hook.name}</strong>
        <Badge>{hook.handler.type}</Badge>
        <OriginLabel origin={hook.origin} onReveal={onReveal} />
        <Note>{timing(run)}</Note>
        <TextButton onClick={close}>Close</TextButton>
      </div>
      {hook.signature !== hook.name && <LongText code text={hook.signature} />}
      {failure && (failure.kind === 'exit-code' || failure.kind === 'invalid-output') && (
        <Callout tone="warn">
          <p>
            <Prose text={failure.message} />
          </p>
        </Callout>
      )}
      {run.mutatedInput && <Callout tone="warn">It changed its input object, which Claude Code never sees.</Callout>}
      <Columns>
        <HookInput input={phase.input} />
        <div className={styles.outputs}>
          <Part title={reply.kind === 'threw' ? 'Error' : 'Output'}>
            <ReplyView reply={reply} onReveal={onReveal} />
          </Part>
          {late && (
            <Part title={`Too late, at ${formatTime(late.atMs - run.startMs)}: nobody reads this`}>
              <ReplyView reply={late.reply} onReveal={onReveal} />
            </Part>
          )}
          {logs.length > 0 && <Logs logs={logs} startMs={run.startMs} onReveal={onReveal} />}
          {activities.length > 0 && <Activities activities={activities} startMs={run.startMs} />}
        </div>
      </Columns>
    </section>
  );
}
