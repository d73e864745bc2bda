'use client';

import { useEffect, useState } from 'react';
import { Button } from '@/app/_ui/button';
import type { Injection } from '@/lib/engine/job';
import type { StepTrace } from '@/lib/engine/trace';
import type { FinishOrder, RaceReport } from '@/lib/scenario/explore/types';
import styles from './explore.module.css';
import { JsonBlock } from './long-text';
import { Banner, Card, Columns, Note, Stack } from './parts';
import parts from './parts.module.css';
import { plural } from './plural';
import { Prose } from './prose';
import { ToneIcon } from './tone';
import { VerdictSentence } from './verdict-sentence';

type Difference = NonNullable<RaceReport['conflict']>['differs'][number];

const DIFFERENCES: Record<Difference, { name: string; title: string; read(step: StepTrace): unknown }> = {
  outcome: { name: 'the outcome', title: 'Outcome', read: (step) => step.outcome },
  asked: { name: 'whether the user is asked', title: 'The user is asked', read: (step) => step.asked },
  halted: { name: 'whether the turn ends', title: 'The turn ends', read: (step) => step.halted },
  input: { name: 'the tool’s input', title: 'The tool runs with', read: (step) => step.toolInput },
  output: { name: 'the output', title: 'Output', read: (step) => step.toolOutput ?? step.result },
};

interface Replay {
  onReplay(injections: Injection[]): void;
  /** The whole URL of a link that opens the step with these injections. */
  linkFor(injections: Injection[]): Promise<string>;
}

function OrderLink({ inject, linkFor }: { inject: Injection[]; linkFor: Replay['linkFor'] }) {
  const [link, setLink] = useState<string | Error>();
  useEffect(() => {
    let current = true;
    const show = (result: string | Error) => current && setLink(result);
    linkFor(inject).then(show, show);
    return () => {
      current = false;
    };
  }, [inject, linkFor]);

  if (link instanceof Error) return <Note>{link.message}</Note>;
  return (
    <a className={parts.link} href={link} target="_blank" rel="noreferrer">
      Link to this order<span aria-hidden>&nbsp;↗</span>
    </a>
  );
}

function Value({ value }: { value: unknown }) {
  if (typeof value === 'boolean') return <strong>{value ? 'yes' : 'no'}</strong>;
  if (value === undefined) return <strong>none</strong>;
  return typeof value === 'string' ? <strong>{value}</strong> : <JsonBlock value={value} />;
}

function Order({
  title,
  order,
  differs,
  onReplay,
  linkFor,
}: Replay & { title: string; order: FinishOrder; differs: Difference[] }) {
  const { names, inject, trace } = order;
  return (
    <section className={styles.order} aria-label={title}>
      <h4>{title}</h4>
      <ol className={styles.finishers} aria-label="Finishing order">
        {names.map((name, place) => (
          <li key={place}>
            <span style={{ width: `${(45 * (place + 1)) / names.length}%` }}>{place + 1}</span>
            <Prose text={`\`${name}\``} />
          </li>
        ))}
      </ol>
      <p>
        <ToneIcon tone={trace.verdict.tone} /> <VerdictSentence verdict={trace.verdict} />
      </p>
      {differs.map((difference) => (
        <div key={difference}>
          {DIFFERENCES[difference].title}: <Value value={DIFFERENCES[difference].read(trace)} />
        </div>
      ))}
      <div className={styles.replay}>
        <Button small onClick={() => onReplay(inject)}>
          Replay this order
        </Button>
        <OrderLink inject={inject} linkFor={linkFor} />
      </div>
    </section>
  );
}

function coverageOf({ coverage, tried, hooks }: RaceReport): string {
  const orders = coverage === 'all' ? `all ${plural(tried, 'order')}` : `a sample of ${plural(tried, 'order')}`;
  return `tried ${orders} of the ${plural(hooks.length, 'hook')} that answer`;
}

interface Search {
  /** Undefined while the orders are being tried. */
  reports?: RaceReport[];
  /** Why they could not be tried. */
  error?: string;
}

function Summary({ reports, error }: Search) {
  const differs = new Set(reports?.flatMap(({ conflict }) => conflict?.differs ?? []));
  const names = new Intl.ListFormat('en').format([...differs].map((difference) => DIFFERENCES[difference].name));
  const sampled = reports?.some(({ coverage }) => coverage === 'sample');

  if (error) return <Banner status="Races" tone="warn" headline={<Prose text={`Cannot tell: ${error}`} />} />;
  if (!reports)
    return <Banner status="Races" tone="neutral" headline="Trying the orders in which the hooks can finish…" />;
  if (differs.size > 0) {
    return (
      <Banner status="Races" tone="block" headline={`A race: ${names} can change with the order in which hooks finish`}>
        <Note>
          Hooks run in parallel, so either order can happen. Let one hook make this change, or merge them into one.
        </Note>
      </Banner>
    );
  }
  if (reports.length === 0) {
    return (
      <Banner status="Races" tone="pass" headline="No race: no two hooks answer the same event">
        <Note>
          Hooks run in parallel. Once two of them answer, this view tries the orders in which they can finish.
        </Note>
      </Banner>
    );
  }
  return (
    <Banner
      status="Races"
      tone="pass"
      headline={sampled ? 'No race in the orders tried' : 'No race: every order ends the same way'}
    >
      {sampled && <Note>There are too many orders to try them all, so this is no proof.</Note>}
    </Banner>
  );
}

export function RacesView({ reports, error, ...replay }: Replay & Search) {
  return (
    <Stack>
      <Summary reports={reports} error={error} />
      {reports?.map((report, index) => {
        const { event, conflict, hooks } = report;
        return (
          <Card key={index} title={event} note={coverageOf(report)}>
            {conflict ? (
              <Columns>
                <Order title="One order" order={conflict.orders[0]} differs={conflict.differs} {...replay} />
                <Order title="Another order" order={conflict.orders[1]} differs={conflict.differs} {...replay} />
              </Columns>
            ) : (
              <p>
                <ToneIcon tone="pass" /> <Prose text={`The same result each time: \`${hooks.join('`, `')}\`.`} />
              </p>
            )}
          </Card>
        );
      })}
    </Stack>
  );
}
