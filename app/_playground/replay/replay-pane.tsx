import { Tabs } from 'radix-ui';
import { useState } from 'react';
import { Callout, Stack } from '../../_trace/parts';
import { Prose } from '../../_trace/prose';
import { StepView } from '../../_trace/step-view';
import { Button } from '../../_ui/button';
import layout from '../layout.module.css';
import type { PickedFile } from '../open/picked-files';
import { HoldCard } from '../results/hold-card';
import results from '../results/results.module.css';
import { RESULT_ID } from '../results/verdict-strip';
import session from '../session/session.module.css';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { KeepAsTest } from './keep-as-test';
import { PastCard } from './past-card';
import styles from './replay.module.css';
import { ReplayCard } from './replay-card';
import { Summary } from './summary';
import { type Row, useReplay } from './use-replay';

function Chosen({ row }: { row: Row }) {
  const reveal = usePlayground((state) => state.reveal);
  const { run, now, recorded } = row;
  const isTurnedDown = now.why !== undefined && run?.step.outcome !== 'unknown';
  return (
    <Stack>
      <PastCard recorded={recorded} />
      {run && !isTurnedDown ? (
        <StepView trace={run.trace} stepIndex={run.trace.steps.indexOf(run.step)} onReveal={reveal} />
      ) : (
        <Callout tone="skipped">
          <p>
            <Prose text={`No verdict: ${now.why}.`} />
          </p>
        </Callout>
      )}
      {!now.why && <KeepAsTest key={row.index} row={row} />}
    </Stack>
  );
}

function Replay({ picked }: { picked: PickedFile[] }) {
  const { store } = usePlaygroundContext();
  const state = useReplay(picked);
  const [showsAll, setShowsAll] = useState(false);
  const [choice, setChoice] = useState<number>();
  const rows = state.error ? [] : state.rows;
  const changed = rows.filter(({ change }) => change);
  const shown = showsAll ? rows : changed;
  const chosen = shown.find(({ index }) => index === choice) ?? shown[0];
  const name = picked.length === 1 ? picked[0]?.path : `${picked.length} transcripts`;

  return (
    <Tabs.Root
      value={String(chosen?.index)}
      onValueChange={(value) => setChoice(Number(value))}
      className={styles.view}
    >
      <Stack>
        <Summary name={name ?? ''} state={state} />
      </Stack>
      <section aria-label="Session" className={session.session}>
        <div className={session.head}>
          <h3>Session</h3>
          <label className={styles.filter}>
            <input type="checkbox" checked={!showsAll} onChange={(event) => setShowsAll(!event.target.checked)} />
            Only what changed
          </label>
          <Button small className={styles.close} onClick={() => store.setState({ transcript: undefined })}>
            Close transcript
          </Button>
        </div>
        {chosen && (
          <Tabs.List aria-label="Steps" loop={false} className={styles.steps}>
            {shown.map((row) => (
              <Tabs.Trigger key={row.index} asChild value={String(row.index)}>
                <ReplayCard row={row} />
              </Tabs.Trigger>
            ))}
          </Tabs.List>
        )}
      </section>
      {chosen && (
        <Tabs.Content value={String(chosen.index)}>
          <Chosen row={chosen} />
        </Tabs.Content>
      )}
    </Tabs.Root>
  );
}

/** A dropped transcript, against the hooks in the editor. Code from a link waits for its Run button here too. */
export default function ReplayPane() {
  const picked = usePlayground((state) => state.transcript);
  const hold = usePlayground((state) => state.work.hold);
  return (
    <section id={RESULT_ID} aria-label="Result" tabIndex={-1} className={results.pane}>
      <div className={layout.result}>{hold ? <HoldCard hold={hold} /> : picked && <Replay picked={picked} />}</div>
    </section>
  );
}
