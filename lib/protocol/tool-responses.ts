// What simulated tools return: the runtime's shapes, with made-up content.
import * as v from 'valibot';
import { isObject, type JsonObject } from './json';
import { AGENT_ID } from './payloads';

type ReadFile = (absolutePath: string) => string | undefined;

interface ResponseRow {
  canned(input: JsonObject, readFile: ReadFile): unknown;
  fits(value: unknown): boolean;
  /** What the model reads; undefined for a value of another shape. */
  text(value: unknown): string | undefined;
}

function row<Fields extends v.ObjectEntries>(
  fields: Fields,
  canned: ResponseRow['canned'],
  text: (response: v.InferInput<v.ObjectSchema<Fields, undefined>>) => string,
): ResponseRow {
  const schema = v.object(fields);
  return {
    canned,
    fits: (value) => v.is(schema, value),
    text: (value) => (v.is(schema, value) ? text(value) : undefined),
  };
}

const string = v.string();
const number = v.number();
const boolean = v.boolean();
const change = { filePath: string, originalFile: v.nullable(string), structuredPatch: v.array(v.unknown()) };
const found = { filenames: v.array(string), numFiles: number };
const updated = (path: string) => `The file ${path} has been updated successfully.`;
const listFiles = (names: string[]) => names.join('\n') || '(no files)';

function cannedRead({ file_path: filePath, offset, limit }: JsonObject, readFile: ReadFile) {
  const lines = (readFile(String(filePath)) ?? 'hello\nworld\n').split('\n');
  const startLine = Number(offset) || 1;
  const shown = lines.slice(startLine - 1).slice(0, Number(limit) || undefined);
  const file = { filePath, content: shown.join('\n'), numLines: shown.length, startLine, totalLines: lines.length };
  return { type: 'text', file };
}

function cannedWrite({ file_path: filePath, content }: JsonObject, readFile: ReadFile) {
  const originalFile = readFile(String(filePath)) ?? null;
  const type = originalFile === null ? 'create' : 'update';
  return { type, filePath, content, structuredPatch: [], originalFile, userModified: false };
}

function cannedEdit(input: JsonObject, readFile: ReadFile) {
  const originalFile = readFile(String(input.file_path)) ?? String(input.old_string);
  const removed = String(input.old_string).split('\n');
  const added = String(input.new_string).split('\n');
  const start = originalFile.slice(0, Math.max(0, originalFile.indexOf(String(input.old_string)))).split('\n').length;
  const lines = [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)];
  return {
    filePath: input.file_path,
    oldString: input.old_string,
    newString: input.new_string,
    originalFile,
    structuredPatch: [{ oldStart: start, oldLines: removed.length, newStart: start, newLines: added.length, lines }],
    userModified: false,
    replaceAll: input.replace_all === true,
  };
}

function cannedNotebookEdit(input: JsonObject, readFile: ReadFile) {
  const file = readFile(String(input.notebook_path)) ?? '{"cells":[]}';
  const defaults = { cell_type: 'code', language: 'python', edit_mode: 'replace', error: '' };
  return { ...defaults, ...input, original_file: file, updated_file: file };
}

function cannedAgent(input: JsonObject) {
  return {
    status: 'completed',
    prompt: input.prompt,
    agentId: AGENT_ID,
    agentType: input.subagent_type ?? 'general-purpose',
    content: [{ type: 'text', text: 'done' }],
    totalDurationMs: 136,
    totalTokens: 2,
    totalToolUseCount: 0,
    usage: { input_tokens: 1, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1 },
  };
}

/** A plain `echo` prints its words, so that hooks which read a command's output have something to read. */
function cannedBash({ command }: JsonObject) {
  const stdout = /^echo ([\w ,.:=/@+]*)$/.exec(String(command))?.[1] ?? '';
  return { stdout, stderr: '', interrupted: false, isImage: false, noOutputExpected: stdout === '' };
}

const RESPONSES = new Map(
  Object.entries({
    Bash: row(
      { stdout: string, stderr: string, interrupted: boolean },
      cannedBash,
      ({ stdout, stderr }) => [stdout, stderr].filter(Boolean).join('\n') || '(no output)',
    ),
    Read: row(
      {
        type: v.literal('text'),
        file: v.object({ filePath: string, content: string, numLines: number, startLine: number, totalLines: number }),
      },
      cannedRead,
      ({ file }) =>
        file.content
          .split('\n')
          .map((line, index) => `${file.startLine + index}\t${line}`)
          .join('\n'),
    ),
    Write: row(
      { ...change, type: v.picklist(['create', 'update']), content: string },
      cannedWrite,
      ({ type, filePath }) => (type === 'create' ? `File created successfully at: ${filePath}` : updated(filePath)),
    ),
    Edit: row(
      { ...change, oldString: string, newString: string, userModified: boolean, replaceAll: boolean },
      cannedEdit,
      ({ filePath }) => updated(filePath),
    ),
    NotebookEdit: row(
      {
        new_source: string,
        cell_type: v.picklist(['code', 'markdown']),
        language: string,
        edit_mode: string,
        notebook_path: string,
        original_file: string,
        updated_file: string,
      },
      cannedNotebookEdit,
      (response) => `The cell now holds ${response.new_source}`,
    ),
    Glob: row(
      { ...found, durationMs: number, truncated: boolean },
      () => ({ filenames: ['src/index.ts'], durationMs: 38, numFiles: 1, truncated: false }),
      ({ filenames }) => listFiles(filenames),
    ),
    Grep: row(
      { ...found, content: v.optional(string) },
      () => ({ mode: 'files_with_matches', filenames: ['src/index.ts'], numFiles: 1, totalFiles: 1 }),
      ({ content, filenames }) => content ?? listFiles(filenames),
    ),
    WebFetch: row(
      { bytes: number, code: number, codeText: string, result: string, durationMs: number, url: string },
      ({ url }) => ({ bytes: 1256, code: 200, codeText: 'OK', result: 'A summary of the page.', durationMs: 420, url }),
      ({ result }) => result,
    ),
    WebSearch: row(
      { query: string, results: v.array(v.unknown()), durationSeconds: number },
      ({ query }) => ({ query, results: ['A summary of the results.'], durationSeconds: 1 }),
      ({ results }) => results.map(plainText).join('\n'),
    ),
    Agent: row(
      { status: string, agentId: string, prompt: string, content: v.optional(v.array(v.unknown())) },
      cannedAgent,
      ({ content }) => plainText(content ?? '(running in the background)'),
    ),
    Skill: row(
      { success: boolean, commandName: string },
      ({ skill }) => ({ success: true, commandName: skill }),
      ({ commandName }) => `Loaded the skill ${commandName}`,
    ),
  }),
);

/** `input` is the prepared input. MCP tools, and tools without a row, answer `ok`. */
export function cannedResponse(tool: string, input: JsonObject, readFile: ReadFile): unknown {
  return RESPONSES.get(tool)?.canned(input, readFile) ?? [{ type: 'text', text: 'ok' }];
}

/** The text that the model reads for a response. The runtime's fixed sentences are paraphrased. */
export function responseText(tool: string, response: unknown): string {
  return RESPONSES.get(tool)?.text(response) ?? plainText(response);
}

/** Whether the runtime takes `value` as a tool's `updatedToolOutput`. MCP tools take anything. */
export function fitsToolOutput(tool: string, value: unknown): boolean {
  return RESPONSES.get(tool)?.fits(value) ?? true;
}

function plainText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (!Array.isArray(value)) return JSON.stringify(value) ?? '';
  return value.map((block) => plainText(isObject(block) && block.type === 'text' ? block.text : block)).join('\n');
}
