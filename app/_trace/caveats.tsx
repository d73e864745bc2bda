import type { StepTrace } from '@/lib/engine/trace';
import { Callout, Note } from './parts';
import { Prose } from './prose';

/** What keeps a verdict from being sure. It stands in the verdict, so that nobody reads one without the other. */
export function Caveats({ step: { assumed = [], warnings = [] } }: { step: StepTrace }) {
  return (
    <>
      {assumed.length > 0 && (
        <Callout tone="warn">
          {assumed.map((sentence) => (
            <p key={sentence}>
              <strong>Assumed:</strong> <Prose text={sentence} />
            </p>
          ))}
          <Note>
            To be sure, export this as a test and have Claude Code judge it: <code>hooklab test --real</code>
          </Note>
        </Callout>
      )}
      {warnings.map((warning) => (
        <Callout key={warning} tone="warn">
          <p>
            <Prose text={warning} />
          </p>
        </Callout>
      ))}
    </>
  );
}
