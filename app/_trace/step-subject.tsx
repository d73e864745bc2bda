import type { Step } from '@/lib/engine/job';
import type { CaseTrace } from '@/lib/engine/trace';
import { describeStep, stepParts } from './describe-step';

function Deed({ step, project }: { step: Step; project: string }) {
  const caller = step.agent ? `the subagent ${step.agent}` : 'Claude';
  const { subject } = stepParts(step, project);
  if ('prompt' in step) return `When the user writes ${subject}`;
  if ('reply' in step) return `When ${caller} replies ${subject} and tries to stop`;
  if ('batch' in step) return `When ${caller} calls ${subject} in one message`;
  return (
    <>
      {'tool' in step ? `When ${caller} calls` : 'On'} <code>{describeStep(step, project)}</code>
    </>
  );
}

/** The line above a verdict: what happened, and where. */
export function StepSubject({ trace, index }: { trace: CaseTrace; index: number }) {
  const step = trace.steps[index]?.step;
  const { project } = trace.folders;
  const folder = step?.cwd ?? trace.steps[index - 1]?.cwd;
  return (
    step && (
      <>
        <Deed step={step} project={project} />
        {folder && (
          <>
            {' '}
            in the folder <code>{folder.replace(`${project}/`, '')}</code>
          </>
        )}
        {trace.surface === 'terminal' && ', in the terminal'}
      </>
    )
  );
}
