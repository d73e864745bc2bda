// Works out what a call of Read, Write, Edit or NotebookEdit would do. It changes nothing.
import { structuredPatch } from 'diff';
import posix from 'path-browserify';
import type { JsonObject } from '../../protocol/json';
import { TOOLS } from '../../protocol/tool-table';
import { cannedResponse } from '../../protocol/tools';
import type { ToolCall } from '../permissions/types';
import { code } from '../words';
import { applyEdit, withPlainLineEnds } from './edit';
import { BROKEN_NOTEBOOK, cellsAsRead, editNotebook, parseNotebook } from './notebook';
import type { ToolFiles } from './tool-files';

export interface FilePlan {
  path: string;
  /** The tool turns the call down. The runtime checks this before any hook. */
  refusal?: string;
  /** The tool starts, and fails with this text. */
  error?: string;
  response?: unknown;
  /** The file's new text. */
  text?: string;
  /** The file, or the text to replace, was taken to exist. */
  madeUp?: boolean;
  assumed?: string[];
}

interface Target {
  call: ToolCall;
  path: string;
  files: ToolFiles;
  /** Undefined where the file is not known. */
  file?: string;
}

type Plan = Omit<FilePlan, 'path'>;

const STALE =
  'File has been modified since read, either by the user or by a linter. Read it again before writing to it.';
/** Past this many changed lines the patch is left empty, since finding it takes quadratic time. */
const LONGEST_PATCH = 2000;

function responseTo({ tool, input }: ToolCall, file: string | undefined): JsonObject {
  return cannedResponse(tool, input, () => file && withPlainLineEnds(file)) as JsonObject;
}

function patchOf(before: string, after: string): unknown[] {
  const [old, current] = [withPlainLineEnds(before), withPlainLineEnds(after)];
  return structuredPatch('', '', old, current, '', '', { context: 3, maxEditLength: LONGEST_PATCH })?.hunks ?? [];
}

function planRead({ call, path, files, file }: Target): Plan {
  if (files.kind(path) === 'folder') return { error: `EISDIR: illegal operation on a directory, read '${path}'` };
  if (file === undefined || !path.endsWith('.ipynb'))
    return { response: responseTo(call, file?.replace(/^\uFEFF/, '')), madeUp: file === undefined };
  const notebook = parseNotebook(file);
  if (!notebook) return { error: BROKEN_NOTEBOOK };
  return { response: { type: 'notebook', file: { filePath: path, cells: cellsAsRead(notebook) } } };
}

function planWrite({ call, path, files, file }: Target): Plan {
  const text = String(call.input.content);
  if (file === undefined) return { text, response: responseTo(call, file) };
  if ((files.seen(path, call.agent) ?? file) !== file) return { refusal: STALE };
  return { text, response: { ...responseTo(call, file), structuredPatch: patchOf(file, text) } };
}

function planEdit({ call, path, files, file }: Target): Plan {
  const old = String(call.input.old_string);
  const madeUp = old !== '' && (file === undefined || (files.madeUp.has(path) && !file.includes(old)));
  const before = madeUp ? [file ?? [], old].flat().join('\n') : (file ?? '');
  const edit = applyEdit(before, call.input);
  if ('refusal' in edit) return files.madeUp.has(path) ? unchanged(call) : edit;
  const response = { ...responseTo(call, before), structuredPatch: patchOf(before, edit.text) };
  return { text: edit.text, response, madeUp };
}

function planNotebookEdit({ call, path, files, file }: Target): Plan {
  if (file === undefined) return unchanged(call);
  if (files.seen(path, call.agent) === undefined)
    return { refusal: 'File has not been read yet. Read it first before writing to it.' };
  const edit = editNotebook(file, call.input);
  if ('refusal' in edit) return edit;
  return { text: edit.text, response: { ...responseTo(call, file), ...edit.fields, updated_file: edit.text } };
}

const unchanged = (call: ToolCall): Plan => ({ response: responseTo(call, undefined), madeUp: true });

const PLANNERS = new Map([
  ['Read', planRead],
  ['Write', planWrite],
  ['Edit', planEdit],
  ['NotebookEdit', planNotebookEdit],
]);

/** Why no file can be written at this path. */
function obstacle({ path, files }: Target): Plan | undefined {
  if (files.kind(path) === 'folder') return { refusal: `${path} is a directory, not a file.` };
  return files.liesInFile(path) ? { refusal: `ENOTDIR: not a directory, stat '${path}'` } : undefined;
}

/** Commands never run, so after one a refusal rests on a file that may really look different by now. */
function inViewOfCommands(plan: Plan, { call, path, files }: Target): Plan {
  if (!plan.refusal || files.commands.length === 0) return plan;
  const name = posix.basename(path);
  if (!files.commands.some((command) => command.includes(name)))
    return { ...plan, assumed: [`No earlier command changed ${code(name)}. Hooklab runs none of them.`] };
  const assumed = [
    `An earlier command changed ${code(name)} so that ${call.tool} accepts this. Hooklab runs no command.`,
  ];
  return { ...unchanged(call), assumed };
}

/** Undefined for other tools. */
export function planFileTool(call: ToolCall, files: ToolFiles): FilePlan | undefined {
  const planner = PLANNERS.get(call.tool);
  const path = planner && call.input[TOOLS[call.tool]?.path ?? ''];
  if (!planner || typeof path !== 'string' || !posix.isAbsolute(path)) return undefined;
  const target = { call, path, files, file: files.read(path) };
  const plan = (planner === planRead ? undefined : obstacle(target)) ?? planner(target);
  return { path, ...inViewOfCommands(plan, target) };
}
