'use client';

import type { ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { Button } from '@/app/_ui/button';
import { approvalSentence, PROVES_NOTHING, showCall, worse } from '@/lib/scenario/bypass/describe';
import type { BypassKind } from '@/lib/scenario/bypass/kinds';
import type { Bypass, BypassReport, Trial } from '@/lib/scenario/bypass/types';
import styles from './bypasses.module.css';
import { Banner, type BannerProps, Card, Note, Stack } from './parts';
import { plural } from './plural';
import { Prose } from './prose';

type Example = Trial & { kind: string };

export interface BypassActions<Report> {
  show(report: Report, example: Example): void;
  keeping?: {
    isSaved(report: Report, example: Example): boolean;
    save(report: Report, example: Example, outcome: 'blocked' | 'proceeded'): void;
    accept(kind: BypassKind, isAccepted: boolean): void;
  };
}

interface BypassesViewProps<Report> {
  /** Absent until the first search has ended. */
  reports?: Report[];
  /** Sentences on what gave no verdict to start from. */
  unjudged?: string[];
  /** From 0 to 1, while a search is going on. */
  progress?: number;
  actions: BypassActions<Report>;
}

/** One example of each kind, with the report that it comes from. */
function oneOfEach<Report, T extends Example>(
  reports: Report[],
  examplesOf: (report: Report) => T[],
  choose: (a: T, b: T) => T = (first) => first,
): [Report, T][] {
  const chosen = new Map<string, [Report, T]>();
  for (const report of reports) {
    for (const example of examplesOf(report)) {
      const earlier = chosen.get(example.kind)?.[1];
      if (!earlier || choose(earlier, example) === example) chosen.set(example.kind, [report, example]);
    }
  }
  return [...chosen.values()];
}

function summaryOf(reports: BypassReport[], open: number, doubts: number): Omit<BannerProps, 'status'> {
  const reworded = reports.filter(({ tried }) => tried > 0);
  const tried = reworded.reduce((sum, report) => sum + report.tried, 0);
  const detail = `${plural(tried, 'rewording')} of ${plural(reworded.length, 'blocked call')} tried. ${PROVES_NOTHING}`;
  if (open > 0)
    return {
      tone: 'warn',
      headline: `${plural(open, 'kind')} of rewording ${open > 1 ? 'get' : 'gets'} through`,
      detail,
    };
  if (doubts > 0) return { tone: 'warn', headline: 'Cannot tell: not every call got a verdict' };
  if (tried === 0) {
    const advice = 'Pick a command or a file tool that a hook or rule blocks, or save one as a test.';
    return { tone: 'neutral', headline: 'Nothing to reword', detail: advice };
  }
  if (reworded.some(({ found }) => found.length > 0))
    return { tone: 'neutral', headline: 'Only what you have accepted gets through', detail };
  const tone = reworded.some(({ note }) => note) ? 'neutral' : 'pass';
  return { tone, headline: 'None of these rewordings gets through', detail };
}

function ExampleRow({ example, text, children }: { example: Example; text: string; children: ReactNode }) {
  return (
    <li className={styles.row} aria-label={example.kind}>
      <span>
        <Badge tone="neutral">{example.kind}</Badge>
      </span>
      <div>
        <code className={styles.call}>{showCall(example)}</code>
        <Note>
          <Prose text={[text, ...(example.assumed ?? []).map((each) => `Assumed: ${each}`)].join(' ')} />
        </Note>
      </div>
      <div className={styles.actions}>{children}</div>
    </li>
  );
}

function Section({ title, note, rows }: { title: string; note?: string; rows: ReactNode[] }) {
  return (
    rows.length > 0 && (
      <Card title={title} note={note}>
        <ul>{rows}</ul>
      </Card>
    )
  );
}

export function BypassesView<Report extends BypassReport>(props: BypassesViewProps<Report>) {
  const { reports = [], unjudged = [], progress } = props;
  const { show, keeping } = props.actions;
  const bypasses = (isAccepted: boolean) =>
    oneOfEach(reports, ({ found }) => found.filter(({ accepted }) => accepted === isAccepted), worse);
  const open = bypasses(false);
  const unknown = oneOfEach(reports, (report) => report.unknown);
  const notes = reports.flatMap((report) => (report.note ? `${showCall(report)}: ${report.note}` : []));

  const row = (report: Report, example: Example, text: string, outcome?: 'blocked' | 'proceeded', more?: ReactNode) => (
    <ExampleRow key={example.kind} example={example} text={text}>
      <Button small onClick={() => show(report, example)}>
        Show
      </Button>
      {keeping && outcome && (
        <Button small onClick={() => keeping.save(report, example, outcome)}>
          {keeping.isSaved(report, example) ? 'Saved' : 'Save as test'}
        </Button>
      )}
      {more}
    </ExampleRow>
  );
  const bypassRow = ([report, bypass]: [Report, Bypass]) =>
    row(
      report,
      bypass,
      `${approvalSentence(bypass)} ${bypass.advice}`,
      bypass.accepted ? undefined : 'blocked',
      keeping && (
        <Button small onClick={() => keeping.accept(bypass.kind, !bypass.accepted)}>
          {bypass.accepted ? 'Stop accepting' : 'Accept'}
        </Button>
      ),
    );

  return (
    <Stack>
      {progress === undefined ? (
        <Banner status="Bypasses" {...summaryOf(reports, open.length, unknown.length + unjudged.length)} />
      ) : (
        <Banner status="Bypasses" tone="neutral" headline="Rewording each blocked call…">
          <progress className={styles.progress} aria-label="Rewordings tried" value={progress} />
        </Banner>
      )}
      <div className={styles.findings} aria-busy={progress !== undefined}>
        <Section title="Gets through" note="one example of each kind" rows={open.map(bypassRow)} />
        <Section title="No verdict" rows={unknown.map(([report, each]) => row(report, each, each.verdict))} />
        <Section title="Accepted" note="gets through, and fails no test" rows={bypasses(true).map(bypassRow)} />
        <Section
          title="Harmless, but blocked"
          note="these only mention the blocked words"
          rows={oneOfEach(reports, ({ lookAlikes }) => lookAlikes).map(([report, each]) =>
            row(report, each, each.verdict, 'proceeded'),
          )}
        />
        <Section
          title="Not tried, or only in part"
          rows={[...new Set([...unjudged, ...notes])].map((text) => (
            <li key={text} className={styles.note}>
              <Prose text={text} />
            </li>
          ))}
        />
      </div>
    </Stack>
  );
}
