import type { Diagnosis } from '@/lib/diagnose/types';
import type { Message } from '@/lib/engine/trace';
import { SDK_VERSION } from '@/lib/protocol/names';
import { errorSentence, whyStep } from '@/lib/scenario/explain';
import { snapshotJob } from '@/lib/share/snapshot-job';
import { filesOf } from '../store/files';
import { selectedIndex } from '../store/session';
import type { Run } from '../store/state';

/** The fence is longer than any run of backticks inside, so that the text cannot end it. */
function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>~&@#]/g, '\\$&');
}

function section(title: string, body: string | false): string[] {
  return body ? [`### ${title}`, body] : [];
}

function messages(list: Message[] = []): string | false {
  return list.length > 0 && fenced(list.map(({ label, text }) => `${label}: ${text}`).join('\n'));
}

export function bugReport({ snapshot, trace }: Run, diagnoses: Diagnosis[], link?: string): string {
  const { project: _files, ...job } = snapshotJob(snapshot);
  const step = trace.steps[selectedIndex(snapshot)];
  const reached = step ? whyStep(step, trace) : 'The step was not reached.';
  const problems = diagnoses.map(({ rule, message, cure }) => `${rule}: ${message} ${cure}`);
  const files = Object.entries(filesOf(snapshot)).flatMap(([path, text]) =>
    section(escaped(path), fenced(text, /\.(\w+)$/.exec(path)?.[1])),
  );
  const parts = [
    `Simulated by Hooklab, which follows Agent SDK ${SDK_VERSION}.${link ? ` [Open it in the playground](${link})` : ''}`,
    ...section('What I expected', '_Fill this in._'),
    ...section('What happened', fenced(trace.error ? errorSentence(trace.error) : reached)),
    ...section('Assumed', Boolean(step?.assumed?.length) && fenced(step?.assumed?.join('\n') ?? '')),
    ...section('Claude sees', messages(step?.model)),
    ...section('The user sees', messages(step?.user)),
    ...section('Problems', problems.length > 0 && fenced(problems.join('\n'))),
    ...section('Event and set-up', fenced(JSON.stringify(job, null, 2), 'json')),
    ...files,
  ];
  return `${parts.join('\n\n')}\n`;
}
