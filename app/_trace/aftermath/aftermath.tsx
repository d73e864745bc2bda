import type { CaseTrace, FileChange } from '@/lib/engine/trace';
import { displayPath } from '@/lib/hosts/shared/project-layout';
import { Card } from '../parts';
import { RewriteDiff } from '../rewrite-diff';
import { TranscriptCard } from './transcript-card';

function Change({ change: { before, after, final }, name }: { change: FileChange; name: string }) {
  const text = (content: string | null) => content?.replace(/\n$/, '') ?? undefined;
  return (
    <>
      <RewriteDiff title={`\`${name}\`${before === null ? ' is new' : ''}`} before={text(before)} after={text(after)} />
      {final !== undefined && (
        <RewriteDiff
          title={`Hooks then ${final === null ? 'deleted' : 'changed'} \`${name}\``}
          before={text(after)}
          after={text(final)}
        />
      )}
    </>
  );
}

/** What a step leaves for the next. */
export default function Aftermath({ trace, stepIndex }: { trace: CaseTrace; stepIndex: number }) {
  const changes = trace.steps[stepIndex]?.changes ?? [];
  return (
    <>
      {changes.length > 0 && (
        <Card title="Files changed" note="in the throw-away project">
          {changes.map((change, index) => (
            <Change key={index} change={change} name={displayPath(change.path, trace.folders)} />
          ))}
        </Card>
      )}
      <TranscriptCard trace={trace} stepIndex={stepIndex} />
    </>
  );
}
