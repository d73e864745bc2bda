// Changes as reports give them, and their groups.
import type { Outcome } from '../engine/trace';
import { code, excerpt } from '../engine/words';
import type { JsonObject } from '../protocol/json';
import type { Folders } from '../protocol/placeholders';
import { TOOLS } from '../protocol/tool-table';
import { withPlaceholders } from '../scenario/suggest';
import { CHANGE_KINDS, type ChangeKind, type Difference } from './compare';
import type { Decider, Present } from './present';
import type { Recorded } from './recorded';

const MOST_EXAMPLES = 3;
/** A hook that words every reason differently would fill the report, so its further reasons share one group. */
const MOST_REASONS = 12;
const OTHER_REASONS = '(other reasons)';
const SHORTEST_ECHO = 6;

export interface Change {
  /** Null for a prompt, whose `input` is `{ prompt }`. */
  tool: string | null;
  /** As recorded. */
  input: JsonObject;
  was: Outcome;
  now: Outcome;
  kind: ChangeKind;
  asked: boolean;
  by?: Pick<Decider, 'kind' | 'name'>;
  reason?: string;
  /** What a hook rewrites the input into. */
  toolInput?: JsonObject;
  formerTool?: string;
  agent?: string;
  assumed?: string[];
  file: string;
  line: number;
  time?: string;
}

export interface ChangeGroup extends Pick<Change, 'kind' | 'by' | 'reason'> {
  count: number;
  /** How many of them rest on something assumed, and the first such sentence. */
  assumed?: { count: number; first: string };
  examples: { text: string; rewrite?: string; file: string; line: number }[];
}

/** The command, path or words that a step is about. */
function subjectOf(tool: string | null, input: JsonObject): string {
  const known = input.command ?? input[TOOLS[tool ?? '']?.path ?? 'prompt'];
  return String(known ?? Object.values(input).find((value) => typeof value === 'string') ?? '');
}

function inputOf({ step }: Recorded): Pick<Change, 'tool' | 'input'> {
  if ('tool' in step) return { tool: step.tool, input: step.input ?? {} };
  return { tool: null, input: 'prompt' in step ? { prompt: step.prompt } : { reply: step.reply } };
}

/** A command keeps its placeholders, since an absolute path may be the very thing that a guard objects to. */
function shownSubject(tool: string | null, input: JsonObject, folders: Folders, most = 160): string {
  const subject = withPlaceholders(subjectOf(tool, input), folders);
  return excerpt('command' in input ? subject : readable(subject), most);
}

export function describeRecorded(recorded: Recorded, most?: number): string {
  const { tool, input } = inputOf(recorded);
  return `${tool ?? Object.keys(input)[0]} ${shownSubject(tool, input, recorded.folders, most)}`.trim();
}

export const readable = (text: string): string =>
  text.replaceAll('{{project}}/', '').replaceAll('{{project}}', '.').replaceAll('{{home}}', '~');

export function toChange(recorded: Recorded, now: Present, { kind, was, by }: Difference): Change {
  const { file, line, time, formerTool, step } = recorded;
  const assumed = [
    ...now.unmocked.map((name) => `${code(name)} has no mock, and is taken to have no opinion.`),
    ...(formerTool === 'MultiEdit' ? ['The edits of a MultiEdit call, which is gone, were sent as one Edit.'] : []),
    ...now.assumed,
  ];
  return {
    ...inputOf(recorded),
    was,
    now: now.outcome,
    kind,
    asked: now.asked,
    by: by && { kind: by.kind, name: by.name },
    reason: by?.reason,
    toolInput: now.rewriter?.input,
    formerTool,
    agent: step.agent,
    assumed: assumed.length > 0 ? assumed : undefined,
    file,
    line,
    time,
  };
}

/** Many hooks quote the command or the path, which would give each call a group of its own. */
function commonReason({ reason = '', tool, input }: Change, { folders }: Recorded): string {
  const subject = withPlaceholders(subjectOf(tool, input), folders).trim();
  const general = subject.length < SHORTEST_ECHO ? reason : reason.replaceAll(subject, '…');
  return excerpt(readable(general));
}

export class ChangeGroups {
  /** By kind and decider, then by reason. */
  readonly #groups = new Map<string, Map<string, ChangeGroup>>();

  add(change: Change, recorded: Recorded): ChangeGroup {
    const { kind, by, assumed: [assumption] = [], toolInput, tool, file, line } = change;
    const key = JSON.stringify([kind, by]);
    const siblings = this.#groups.get(key) ?? new Map<string, ChangeGroup>();
    const own = commonReason(change, recorded);
    const reason = siblings.has(own) || siblings.size < MOST_REASONS ? own : OTHER_REASONS;
    const group = siblings.get(reason) ?? { kind, by, reason: reason || undefined, count: 0, examples: [] };
    this.#groups.set(key, siblings.set(reason, group));
    group.count += 1;
    if (assumption) group.assumed = { first: assumption, ...group.assumed, count: (group.assumed?.count ?? 0) + 1 };
    const text = group.examples.length < MOST_EXAMPLES && describeRecorded(recorded);
    if (text && !group.examples.some((example) => example.text === text))
      group.examples.push({
        text,
        rewrite: toolInput && shownSubject(tool, toolInput, recorded.folders),
        file,
        line,
      });
    return group;
  }

  /** The gravest kind first, and within a kind the largest group. */
  sorted(): ChangeGroup[] {
    const all = [...this.#groups.values()].flatMap((siblings) => [...siblings.values()]);
    return all.sort((a, b) => CHANGE_KINDS.indexOf(a.kind) - CHANGE_KINDS.indexOf(b.kind) || b.count - a.count);
  }
}
