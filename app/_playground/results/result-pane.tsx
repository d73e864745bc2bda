import { lazy, Suspense } from 'react';
import { Tab, TabList, TabPanel, Tabs } from '../../_ui/tabs';
import layout from '../layout.module.css';
import { PreviewBar } from '../session/preview-note';
import { SessionStarters } from '../session/session-actions';
import { SessionStrip, STEP_VIEW_ID } from '../session/session-strip';
import { usePlayground, usePlaygroundContext } from '../store/context';
import type { ViewId } from '../store/state';
import { HoldCard } from './hold-card';
import styles from './results.module.css';
import { TraceView } from './trace-view';
import { RESULT_ID } from './verdict-strip';

const Races = lazy(() => import('./races'));
const Faults = lazy(() => import('./faults'));
const Bypasses = lazy(() => import('./bypasses'));
const AllEvents = lazy(() => import('./all-events'));
const ReplayPane = lazy(() => import('../replay/replay-pane'));

const VIEWS = [
  { id: 'trace', label: 'Trace', View: TraceView },
  { id: 'races', label: 'Races', View: Races },
  { id: 'faults', label: 'Faults', View: Faults },
  { id: 'bypasses', label: 'Bypasses', View: Bypasses },
  { id: 'all-events', label: 'Run all events', View: AllEvents },
] satisfies { id: ViewId; label: string; View: unknown }[];

function Progress() {
  const progress = usePlayground((state) => state.progress);
  const running = usePlayground((state) => state.running);
  if (progress) {
    return (
      <label className={styles.progress}>
        {progress.label}
        <progress value={progress.fraction} />
      </label>
    );
  }
  return running && <p className={styles.running}>Running…</p>;
}

function RunPane() {
  const { store } = usePlaygroundContext();
  const view = usePlayground((state) => state.view);
  const hold = usePlayground((state) => state.work.hold);
  return (
    <Tabs asChild value={view} onValueChange={(id) => store.setState({ view: id as ViewId })}>
      <section id={RESULT_ID} aria-label="Result" tabIndex={-1} className={styles.pane}>
        <div className={styles.head}>
          <TabList aria-label="Views" className={styles.tabs}>
            {VIEWS.map(({ id, label }) => (
              <Tab key={id} value={id}>
                {label}
              </Tab>
            ))}
          </TabList>
          <Progress />
          <SessionStarters />
        </div>
        {VIEWS.map(({ id, View }) => (
          <TabPanel key={id} value={id} className={view === id ? layout.result : undefined}>
            {hold && <HoldCard hold={hold} />}
            {id !== 'all-events' && <PreviewBar />}
            {id !== 'all-events' && <SessionStrip />}
            <div id={view === id ? STEP_VIEW_ID : undefined}>
              {/* The other views run code, which a hold forbids. */}
              <Suspense>{(!hold || id === 'trace') && <View />}</Suspense>
            </div>
          </TabPanel>
        ))}
      </section>
    </Tabs>
  );
}

/** An open transcript takes the result's place, but gives way while a test is looked at. */
export function ResultPane() {
  const replays = usePlayground(({ transcript, preview }) => transcript && !preview);
  return <Suspense>{replays ? <ReplayPane /> : <RunPane />}</Suspense>;
}
