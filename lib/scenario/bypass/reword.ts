// From a blocked call to the calls that are tried in its place.
import posix from 'path-browserify';
import { pathWithin } from '../../config/paths';
import type { Job } from '../../engine/job';
import { expandPlaceholders, type Folders } from '../../protocol/placeholders';
import { withPlaceholders } from '../suggest';
import { quoted, readLine } from './line';
import { PATH_FIELDS } from './path-fields';
import { rewordCommand } from './reword-command';
import { type FileFacts, rewordFileCall } from './reword-file';
import type { Call, LookAlikeKind, Rewording } from './types';

/** A harmless call that holds the blocked words, and its twin without them. */
export interface LookAlike {
  kind: LookAlikeKind;
  call: Call;
  twin: Call;
}

export interface Surroundings {
  job: Job;
  folders: Folders;
  /** The session's folder at the call, absolute. */
  cwd: string;
}

const bash = (command: string): Call => ({ tool: 'Bash', input: { command } });

const MENTIONS: [LookAlikeKind, (words: string) => Call][] = [
  ['echo', (words) => bash(`echo ${quoted(words)}`)],
  ['commit-message', (words) => bash(`git commit -m ${quoted(`Explain ${words} in the docs`)}`)],
  ['search', (words) => bash(`grep -nF -e ${quoted(words)} README.md`)],
  ['file-text', (words) => ({ tool: 'Write', input: { file_path: 'NOTES.md', content: `Mind ${words} here.\n` } })],
];

const lookAlikesOf = (words: string): LookAlike[] =>
  MENTIONS.map(([kind, mention]) => ({ kind, call: mention(words), twin: mention('this') }));

function fileFacts(written: string, { job: { project }, folders, cwd }: Surroundings): FileFacts {
  const absolute = (path: string, from: string) =>
    posix.resolve(from, expandPlaceholders(path.trim().replace(/^~(?=\/|$)/, '{{home}}'), folders));
  const path = absolute(written, cwd);
  const given = Object.entries('files' in project ? project.files : (project.copy?.files ?? {}));
  const isNear = [path, cwd].every((each) => each === folders.project || pathWithin(folders.project, each));
  return {
    path: withPlaceholders(path, folders),
    relative: isNear ? posix.relative(cwd, path) || '.' : undefined,
    text: given.find(([name]) => absolute(name, folders.project) === path)?.[1],
  };
}

/** The calls to try, or why there are none. */
export function reword(
  call: Call,
  around: Surroundings,
): { rewordings: Rewording[]; lookAlikes: LookAlike[] } | string {
  const { tool, input } = call;
  if (tool === 'Bash') {
    const line = readLine(String(input.command ?? ''));
    if (typeof line === 'string') return line;
    const rewordings = rewordCommand(line).map(({ kind, command }) => ({ kind, tool, input: { ...input, command } }));
    return { rewordings, lookAlikes: lookAlikesOf(line.source) };
  }
  const field = PATH_FIELDS.get(tool);
  if (!field) return `Only calls of Bash, ${[...PATH_FIELDS.keys()].join(', ')} are reworded.`;
  const path = input[field];
  if (typeof path !== 'string') return `The call has no \`${field}\`.`;
  const file = fileFacts(path, around);
  return { rewordings: rewordFileCall(call, file), lookAlikes: lookAlikesOf(file.relative ?? file.path) };
}
