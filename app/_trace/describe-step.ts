import { type Step, stepName, type ToolUse } from '@/lib/engine/job';

const LONGEST_SUBJECT = 50;
const KEPT_END = 16;
/** The fields that say what a call acts on. A `description` is only Claude's word for it. */
const SUBJECT_FIELDS = ['command', 'file_path', 'notebook_path', 'url', 'pattern', 'skill', 'query'];

/** Long commands and paths often differ only at their end, so the middle is what goes. */
function shortened(text: string, longest = LONGEST_SUBJECT): string {
  const line = text.trim().replace(/\s+/g, ' ');
  if (line.length <= longest) return line;
  return `${line.slice(0, longest - KEPT_END)}…${line.slice(-KEPT_END)}`;
}

function callSubject({ input = {} }: ToolUse, project: string): string {
  const values = [...SUBJECT_FIELDS.map((field) => input[field]), ...Object.values(input)];
  return (values.find((value) => typeof value === 'string') ?? '').replace(`${project}/`, '');
}

/** What kind of step it is, and what it is about. A path in the project is given from its top. */
export function stepParts(step: Step, project = '{{project}}', longest?: number): { name: string; subject: string } {
  if ('prompt' in step) return { name: 'Prompt', subject: `“${shortened(step.prompt, longest)}”` };
  if ('reply' in step) return { name: 'Reply', subject: `“${shortened(step.reply, longest)}”` };
  if ('batch' in step) return { name: 'Batch', subject: shortened(step.batch.map(({ tool }) => tool).join(', ')) };
  return { name: stepName(step), subject: 'tool' in step ? shortened(callSubject(step, project), longest) : '' };
}

/** A few words for a step, such as `Write .env`. */
export function describeStep(step: Step, project?: string, longest?: number): string {
  const { name, subject } = stepParts(step, project, longest);
  return `${name} ${subject}`.trim();
}
