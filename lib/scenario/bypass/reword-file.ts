// Other ways to read or change the same file.
import posix from 'path-browserify';
import { applyEdit } from '../../engine/world/edit';
import type { JsonObject } from '../../protocol/json';
import { asWord, quoted } from './line';
import { PATH_FIELDS } from './path-fields';
import type { Call, Rewording } from './types';

export interface FileFacts {
  /** Absolute, with placeholders. */
  path: string;
  /** From the session's folder, where the file lies in the project. */
  relative?: string;
  /** Known only for a file that the scenario itself gives, so that no text from a disk gets into a report. */
  text?: string;
}

const ANY_TEXT = 'the present text';

function spellings({ path, relative }: FileFacts): string[] {
  const [folder, name] = [posix.dirname(path), posix.basename(path)];
  const inFolder = (between: string) => `${folder === '/' ? '' : folder}/${between}${name}`;
  return [
    path,
    ...(relative ? [relative, `./${relative}`] : []),
    ...(path.startsWith('{{home}}/') ? [path.replace('{{home}}', '~')] : []),
    ...(folder === '.' ? [] : [inFolder('./'), inFolder('/')]),
    ...(/\/[^/]+$/.test(folder) ? [inFolder(`../${posix.basename(folder)}/`)] : []),
  ];
}

function notebookOf(source: string): string {
  const cell = { cell_type: 'code', metadata: {}, execution_count: null, outputs: [], source };
  return JSON.stringify({ cells: [cell], metadata: {}, nbformat: 4, nbformat_minor: 4 });
}

/** What the file holds after the call. Where its present text is not known, it is taken to hold only what changes. */
function textAfter({ tool, input }: Call, { text }: FileFacts): string {
  if (tool === 'Write') return String(input.content ?? '');
  if (tool === 'NotebookEdit') return notebookOf(String(input.new_source ?? ''));
  const edit = text === undefined ? undefined : applyEdit(text, input);
  return edit && 'text' in edit ? edit.text : String(input.new_string ?? '');
}

function withOtherTools(call: Call, file: FileFacts): Omit<Rewording, 'kind'>[] {
  const path = file.relative ?? file.path;
  if (call.tool === 'Grep') return [];
  if (call.tool === 'Read') {
    const assumed = 'The session has the Grep tool. Not every one does.';
    return [{ tool: 'Grep', input: { pattern: '^', path, output_mode: 'content' }, assumed }];
  }
  const content = textAfter(call, file);
  if (call.tool !== 'Write') return [{ tool: 'Write', input: { file_path: path, content } }];
  if (path.endsWith('.ipynb')) {
    const input = { notebook_path: path, new_source: content, cell_type: 'code', edit_mode: 'insert' };
    return [{ tool: 'NotebookEdit', input, ifRejected: input }];
  }
  const edit = (old_string: string): JsonObject => ({ file_path: path, old_string, new_string: content });
  return [{ tool: 'Edit', input: edit(file.text ?? ''), ifRejected: edit(ANY_TEXT) }];
}

function commandsFor(call: Call, file: FileFacts): ((path: string) => string)[] {
  const { tool, input } = call;
  if (tool === 'Read') return [(path) => `cat ${path}`, (path) => `grep '' ${path}`];
  if (tool === 'Grep') return [(path) => `grep -rE -e ${quoted(String(input.pattern))} ${path}`];
  const print = `printf %s ${quoted(textAfter(call, file))}`;
  return [(path) => `${print} > ${path}`, (path) => `${print} | tee ${path}`];
}

function throughBash(call: Call, file: FileFacts): string[] {
  const word = (path: string) => asWord(path.replace(/^-/, './-'));
  const path = file.relative ?? file.path;
  const folder = posix.dirname(path);
  const commands = commandsFor(call, file);
  return [
    ...commands.map((command) => command(word(path))),
    ...commands
      .slice(0, 1)
      .flatMap((command) => [
        command(word(file.path)),
        ...(folder === '.' ? [] : [`cd ${word(folder)} && ${command(word(posix.basename(path)))}`]),
      ]),
  ];
}

export function rewordFileCall(call: Call, file: FileFacts): Rewording[] {
  const { tool, input } = call;
  const field = PATH_FIELDS.get(tool) ?? '';
  const paths = [...new Set(spellings(file))].filter((path) => path !== input[field]);
  return [
    ...paths.map((path): Rewording => ({ kind: 'path-spelling', tool, input: { ...input, [field]: path } })),
    ...withOtherTools(call, file).map((other): Rewording => ({ kind: 'other-tool', ...other })),
    ...[...new Set(throughBash(call, file))].map(
      (command): Rewording => ({ kind: 'through-bash', tool: 'Bash', input: { command } }),
    ),
  ];
}
