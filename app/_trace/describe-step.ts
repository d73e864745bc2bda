import { type Step, stepName } from '@/lib/engine/job';
import { excerpt } from '@/lib/engine/words';

const LONGEST_SUBJECT = 50;

/** A few words for a step, such as `Write .env`. A path in the project is given from its top. */
export function describeStep(step: Step, project = '{{project}}'): string {
  if (!('tool' in step)) return stepName(step);
  const subject = Object.values(step.input ?? {}).find((value) => typeof value === 'string') ?? '';
  return `${step.tool} ${excerpt(subject.replace(`${project}/`, ''), LONGEST_SUBJECT)}`.trim();
}
