import type { Metadata } from 'next';
import { EVENT_DOCS, EVENT_GROUPS } from '@/lib/protocol/event-docs';
import { EVENTS } from '@/lib/protocol/events';
import { HOOK_EVENTS, type HookEvent, SDK_VERSION } from '@/lib/protocol/names';
import { guardedBy, timeoutEffect } from './_reference/behaviour';
import { type EventSummary, EventTable } from './_reference/event-table';
import { inputFields, outputFields } from './_reference/fields';
import { LifecycleMap } from './_reference/lifecycle-map';
import styles from './_reference/reference.module.css';

export const metadata: Metadata = {
  title: 'Events',
  description: 'Every Claude Code hook event: when it fires, what it receives and what it can block.',
};

function summaryOf(event: HookEvent): EventSummary {
  const { group, when, use, python } = EVENT_DOCS[event];
  const fields = [...inputFields(event), ...outputFields(event)].map(({ name }) => name);
  return {
    event,
    group,
    when,
    python,
    matcher: EVENTS[event].matcher,
    timeoutS: EVENTS[event].timeoutS,
    guarded: guardedBy(event),
    timeoutEffect: timeoutEffect(event),
    keywords: [use, ...fields].join(' '),
  };
}

export default function EventsPage() {
  return (
    <div className={styles.page}>
      <header>
        <h1>Hook events</h1>
        <p className={styles.lead}>
          The {HOOK_EVENTS.length} moments at which Claude Code runs hooks, as of Agent SDK {SDK_VERSION}. These pages
          are made from the table that drives the playground, and that table is tested against recordings of the real
          runtime.
        </p>
      </header>
      <section aria-labelledby="lifecycle">
        <h2 id="lifecycle">When they fire</h2>
        <LifecycleMap />
      </section>
      <section aria-labelledby="all">
        <h2 id="all">All events</h2>
        <EventTable rows={HOOK_EVENTS.map(summaryOf)} groups={EVENT_GROUPS} />
      </section>
    </div>
  );
}
