import { Button } from '../../_ui/button';
import { usePlayground } from '../store/context';
import type { Hold } from '../store/state';
import styles from './results.module.css';

const TEXTS = {
  foreign: {
    title: 'This code has not been run',
    detail:
      'It came from a link, so it waits for you. It runs in a sandbox, with no network and no access to your files.',
    action: 'Run this code',
  },
  crash: {
    title: 'The last run did not finish',
    detail:
      'The page or its sandbox died while this code was running, perhaps out of memory. Nothing is lost, and nothing runs until you ask.',
    action: 'Run it again',
  },
  recorded: {
    title: 'A saved trace',
    detail: 'This is what happened when the file was written. Nothing has been run here.',
    action: 'Run it here',
  },
};

export function HoldCard({ hold }: { hold: Hold }) {
  const recorded = usePlayground((state) => state.run?.recorded);
  const runNow = usePlayground((state) => state.runNow);
  const { title, detail, action } = TEXTS[recorded ? 'recorded' : hold];
  return (
    <div className={styles.hold}>
      <div>
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      <Button variant={recorded ? 'default' : 'primary'} onClick={runNow}>
        {action}
      </Button>
    </div>
  );
}
