import { type RefObject, useState } from 'react';
import { errorMessage } from '@/app/_playground/error-message';
import { download } from '@/app/_playground/export/download';
import type { PlaygroundHandle } from '@/app/_playground/playground';
import { Button } from '@/app/_ui/button';
import styles from './lesson-view.module.css';

const FOLDER = 'my-guard';

export function TakeHome({ playground }: { playground: RefObject<PlaygroundHandle | null> }) {
  const [error, setError] = useState<string>();

  async function downloadProject() {
    const scenario = playground.current?.snapshot().scenario;
    if (!scenario) return;
    try {
      const { projectZip } = await import('@/app/_playground/export/project-zip');
      download(`${FOLDER}.zip`, projectZip(FOLDER, scenario));
      setError(undefined);
    } catch (thrown) {
      setError(`Nothing was exported. ${errorMessage(thrown)}`);
    }
  }

  return (
    <>
      <Button variant="primary" onClick={downloadProject}>
        Download the project
      </Button>
      {error && <p role="alert">{error}</p>}
      <ol className={styles.steps}>
        <li>
          Unzip it, and copy <code>.claude</code> and <code>{FOLDER}.hooks.yaml</code> into your project. If you have a{' '}
          <code>settings.json</code> already, add the hook to it.
        </li>
        <li>
          Install Hooklab there: run <code>npm pack</code> in your copy of its repository, and give the file it makes to{' '}
          <code>npm install -D</code>. Without a <code>package.json</code>, use <code>npm install -g</code> and leave{' '}
          <code>npx --no</code> out below.
        </li>
        <li>
          Run <code>npx --no hooklab test</code>. It exits 1 if a case fails, which is all that CI needs.
        </li>
        <li>
          <code>npx --no hooklab init</code> writes a GitHub Actions workflow that runs it.
        </li>
      </ol>
    </>
  );
}
