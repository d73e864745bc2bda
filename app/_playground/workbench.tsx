import { useLayoutEffect, useRef, useState } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { EditorPane } from './editor/editor-pane';
import styles from './layout.module.css';
import { Notices, UndoOffer } from './notices';
import { DropTarget } from './open/drop-target';
import { Panels } from './panels/panels';
import { ResultPane } from './results/result-pane';
import { VerdictStrip } from './results/verdict-strip';
import { usePlaygroundContext } from './store/context';
import { Toolbar } from './toolbar/toolbar';
import { useSteadyBelow } from './use-steady-below';

const SIDE_BY_SIDE_WIDTH = 720;
const TOOLBAR_IN_HEADER_WIDTH = 1000;

function useRoom() {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<'narrow' | 'medium' | 'wide'>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      if (element.clientWidth < SIDE_BY_SIDE_WIDTH) setRoom('narrow');
      else setRoom(element.clientWidth < TOOLBAR_IN_HEADER_WIDTH ? 'medium' : 'wide');
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { ref, room };
}

function SideBySide() {
  return (
    <Group className={styles.panes}>
      <Panel defaultSize="45%" minSize={260}>
        <Group orientation="vertical">
          <Panel defaultSize="70%" minSize={100}>
            <EditorPane />
          </Panel>
          <Separator className={styles.separator} aria-label="Resize the editor and the panels" />
          <Panel defaultSize="30%" minSize={36}>
            <Panels />
          </Panel>
        </Group>
      </Panel>
      <Separator className={styles.separator} aria-label="Resize the code and the result" />
      <Panel defaultSize="55%" minSize={320}>
        <ResultPane />
      </Panel>
    </Group>
  );
}

/** A lesson asks for an edit, so there the code comes first. Elsewhere the verdict does. */
function Stacked() {
  const { embedded } = usePlaygroundContext();
  const work = useSteadyBelow();
  return (
    <div className={styles.stack}>
      {!embedded && <ResultPane />}
      <div ref={work}>
        <VerdictStrip />
        <div className={styles.stackedEditor}>
          <EditorPane />
        </div>
        <div className={styles.stackedPanels}>
          <Panels />
        </div>
      </div>
      {embedded && <ResultPane />}
    </div>
  );
}

export default function Workbench() {
  const { embedded } = usePlaygroundContext();
  const { ref, room } = useRoom();
  return (
    <div ref={ref} className={styles.workbench}>
      {room && (
        <>
          <Toolbar inHeader={room === 'wide' && !embedded} />
          <Notices />
          {room === 'narrow' ? <Stacked /> : <SideBySide />}
          <UndoOffer />
          {!embedded && <DropTarget />}
        </>
      )}
    </div>
  );
}
