import type { Metadata } from 'next';
import Link from 'next/link';
import { notFound } from 'next/navigation';
import { QUIRK_IDS, quirkEvents } from '@/lib/build/quirk-recordings';
import { EVENT_DOCS } from '@/lib/protocol/event-docs';
import { EVENTS } from '@/lib/protocol/events';
import { HOOK_EVENTS, type HookEvent, isHookEvent, SDK_VERSION } from '@/lib/protocol/names';
import { cannedInput } from '@/lib/protocol/payloads';
import { QUIRKS } from '@/lib/protocol/quirks';
import { EVENT_VERSIONS } from '@/lib/protocol/versions';
import { Prose } from '../../_trace/prose';
import { QuirkLink } from '../../_trace/quirk-link';
import { Badge } from '../../_ui/badge';
import { ButtonLink } from '../../_ui/button';
import { behaviourOf } from '../_reference/behaviour';
import { FieldList } from '../_reference/field-list';
import { blockingFields, commonInputFields, commonOutputFields, inputFields, outputFields } from '../_reference/fields';
import styles from '../_reference/reference.module.css';
import { TryIt } from '../_reference/try-it';

type PageProps = { params: Promise<{ event: string }> };
type PartProps = { event: HookEvent };

export const dynamicParams = false;

export function generateStaticParams() {
  return HOOK_EVENTS.map((event) => ({ event }));
}

async function eventOf({ params }: PageProps): Promise<HookEvent> {
  const { event } = await params;
  return isHookEvent(event) ? event : notFound();
}

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  const event = await eventOf(props);
  return { title: event, description: EVENT_DOCS[event].when.replaceAll('`', '') };
}

function Heading({ event }: PartProps) {
  const { group, when, use, python, recordedOn } = EVENT_DOCS[event];
  return (
    <header>
      <p className={styles.aside}>
        <Link href="/events" prefetch={false}>
          All events
        </Link>{' '}
        / {group}
      </p>
      <div className={styles.ends}>
        <h1>{event}</h1>
        <TryIt event={event} hasPython={python} />
      </div>
      <p className={styles.lead}>
        <Prose text={`${when} ${use}`} />
      </p>
      <p className={styles.line}>
        {recordedOn === 'sdk' ? (
          <Badge tone="pass">Recorded on SDK {SDK_VERSION}</Badge>
        ) : (
          <Badge tone="pass">Recorded in the terminal only</Badge>
        )}
        <Badge>Since Claude Code {EVENT_VERSIONS[event].since}</Badge>
        <Badge>{python ? 'Python SDK: callbacks and settings hooks' : 'Python SDK: settings hooks only'}</Badge>
      </p>
    </header>
  );
}

function Behaviour({ event }: PartProps) {
  return (
    <section aria-labelledby="behaviour">
      <h2 id="behaviour">Behaviour</h2>
      <dl className={styles.rows}>
        {behaviourOf(event).map(({ term, text }) => (
          <div key={term}>
            <dt>
              <Prose text={term} />
            </dt>
            <dd>
              <Prose text={text} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Input({ event }: PartProps) {
  return (
    <section aria-labelledby="input">
      <h2 id="input">Input</h2>
      <FieldList fields={inputFields(event)} matcher={EVENTS[event].matcher} />
      <details>
        <summary>Fields that events share</summary>
        <FieldList fields={commonInputFields()} />
      </details>
      <details>
        <summary>A whole payload</summary>
        <pre className={styles.payload}>{JSON.stringify(cannedInput(event), null, 2)}</pre>
      </details>
    </section>
  );
}

function Output({ event }: PartProps) {
  const fields = outputFields(event);
  const blocking = blockingFields(event);
  const intro =
    fields.length > 0
      ? 'These fields go inside `hookSpecificOutput`. Return `{}` to stay neutral.'
      : 'This event has no `hookSpecificOutput`, and an answer that holds one is invalid.';
  return (
    <section aria-labelledby="output">
      <h2 id="output">Output</h2>
      {blocking.length > 0 && (
        <>
          <p>To object, return these at the top level.</p>
          <FieldList fields={blocking} />
        </>
      )}
      <p>
        <Prose text={intro} />
      </p>
      {fields.length > 0 && <FieldList fields={fields} />}
      <details>
        <summary>Top-level fields that every event accepts</summary>
        <FieldList fields={commonOutputFields()} />
      </details>
    </section>
  );
}

function Surprises({ event }: PartProps) {
  const ids = QUIRK_IDS.filter((id) => id === EVENTS[event].callbacks?.quirk || quirkEvents(id).includes(event));
  if (ids.length === 0) return null;
  return (
    <section aria-labelledby="surprises">
      <h2 id="surprises">Surprises</h2>
      <ul className={styles.rows}>
        {ids.map((id) => (
          <li key={id}>
            <Prose text={QUIRKS[id].summary} /> <QuirkLink quirk={id} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Neighbours({ event }: PartProps) {
  const index = HOOK_EVENTS.indexOf(event);
  const [previous, next] = [HOOK_EVENTS[index - 1], HOOK_EVENTS[index + 1]];
  return (
    <nav className={styles.ends} aria-label="Other events">
      {previous ? <ButtonLink href={`/events/${previous}`}>← {previous}</ButtonLink> : <span />}
      {next && <ButtonLink href={`/events/${next}`}>{next} →</ButtonLink>}
    </nav>
  );
}

export default async function EventPage(props: PageProps) {
  const event = await eventOf(props);
  return (
    <div className={`${styles.page} ${styles.narrow}`}>
      <Heading event={event} />
      <Behaviour event={event} />
      <Input event={event} />
      <Output event={event} />
      <Surprises event={event} />
      <Neighbours event={event} />
    </div>
  );
}
