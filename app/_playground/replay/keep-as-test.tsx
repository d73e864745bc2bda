import { hookPhases } from '@/lib/engine/trace';
import { seemsToHoldSecret, stepCase } from '@/lib/replay/to-cases';
import type { Expectation } from '@/lib/scenario/types';
import { Card, Note } from '../../_trace/parts';
import { Button } from '../../_ui/button';
import { usePlayground } from '../store/context';
import styles from './replay.module.css';
import type { Row } from './use-replay';

export function KeepAsTest({ row: { recorded, run } }: { row: Row }) {
  const edit = usePlayground((state) => state.edit);
  const hasAsked =
    run && hookPhases(run.step).some(({ event, runs }) => event === 'PermissionRequest' && runs.length > 0);

  function keep(outcome: Expectation['outcome']) {
    const kept = JSON.parse(JSON.stringify(stepCase(recorded, { outcome }, !hasAsked)));
    edit(
      (snapshot) => ({ ...snapshot, scenario: { ...snapshot.scenario, cases: [...snapshot.scenario.cases, kept] } }),
      {
        undoable: `The test “${kept.name}” was added.`,
      },
    );
  }

  return (
    <Card title="Keep it as a test">
      <Note>
        A test takes {'prompt' in recorded.step ? 'the whole prompt' : "the call's whole input"} into your draft, and
        into any link that you then share.{' '}
        {seemsToHoldSecret(recorded.step) && <strong>This one seems to hold a secret.</strong>}
      </Note>
      <div className={styles.buttons}>
        <Button small onClick={() => keep('proceeded')}>
          It should go ahead
        </Button>
        <Button small onClick={() => keep('blocked')}>
          It should be blocked
        </Button>
      </div>
    </Card>
  );
}
