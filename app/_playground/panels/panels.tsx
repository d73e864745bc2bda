import { lazy, Suspense } from 'react';
import { Badge } from '../../_ui/badge';
import { Tab, TabList, TabPanel, Tabs } from '../../_ui/tabs';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { allSteps, selectedIndex } from '../store/session';
import { shownSession } from '../store/shown';
import type { PanelId } from '../store/state';
import { ConsolePanel, consoleLines } from './console-panel';
import { EventPanel } from './event-panel';
import styles from './panels.module.css';
import { ProblemsPanel, problemCount } from './problems-panel';

export const PANELS_ID = 'playground-panels';

const TestsPanel = lazy(() => import('./tests-panel'));
const MocksPanel = lazy(() => import('./mocks-panel'));
const SetupPanel = lazy(() => import('./setup-panel'));

function StepNumber() {
  const session = usePlayground(shownSession);
  return allSteps(session).length > 1 && <Badge tone="accent">step {selectedIndex(session) + 1}</Badge>;
}

function TestCount() {
  const results = usePlayground((state) => state.testResults);
  if (!results?.length) return null;
  const passed = results.filter(({ status }) => status === 'passed').length;
  return <Badge tone={passed === results.length ? 'pass' : 'block'}>{`${passed}/${results.length}`}</Badge>;
}

function MockCount() {
  const count = usePlayground(({ work }) => Object.values(work.snapshot.scenario.mocks ?? {}).flat().length);
  return count > 0 && <Badge>{count}</Badge>;
}

function ProblemCount() {
  const count = usePlayground(problemCount);
  return count > 0 && <Badge tone="warn">{count}</Badge>;
}

function LineCount() {
  const count = usePlayground(({ run }) => (run ? consoleLines(run.trace).length : 0));
  return count > 0 && <Badge>{count}</Badge>;
}

const PANELS = [
  { id: 'event', label: 'Event', Content: EventPanel, Count: StepNumber },
  { id: 'tests', label: 'Tests', Content: TestsPanel, Count: TestCount },
  { id: 'mocks', label: 'Mocks', Content: MocksPanel, Count: MockCount },
  { id: 'setup', label: 'Set-up', Content: SetupPanel },
  { id: 'problems', label: 'Problems', Content: ProblemsPanel, Count: ProblemCount },
  { id: 'console', label: 'Console', Content: ConsolePanel, Count: LineCount },
];

export function Panels() {
  const { store } = usePlaygroundContext();
  const panel = usePlayground((state) => state.panel);
  const generation = usePlayground((state) => state.generation);
  return (
    <Tabs asChild value={panel} onValueChange={(id) => store.setState({ panel: id as PanelId })}>
      <section id={PANELS_ID} aria-label="Panels" className={styles.panels}>
        <TabList aria-label="Panels">
          {PANELS.map(({ id, label, Count }) => (
            <Tab key={id} value={id}>
              {label} {Count && <Count />}
            </Tab>
          ))}
        </TabList>
        {PANELS.map(({ id, Content }) => (
          <TabPanel key={id} value={id} className={styles.content}>
            <Suspense>
              <Content key={generation} />
            </Suspense>
          </TabPanel>
        ))}
      </section>
    </Tabs>
  );
}
