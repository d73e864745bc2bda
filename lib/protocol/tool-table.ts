// How each built-in tool reads its input. Shown by e2e/recordings/probes/tool-inputs.hooks.yaml.
import * as v from 'valibot';
import type { JsonObject } from './json';

export interface ToolRow {
  fields: v.ObjectEntries;
  /** Unknown keys from the model are dropped, where other tools refuse the call. */
  lenient?: boolean;
  /** The field that hooks see as an absolute path. */
  path?: string;
  /** Wrong key names that the runtime forgives the model; `null` drops the key. */
  misnamed?: Record<string, string | null>;
  /** Changes that the runtime makes to the model's valid input before any hook sees it. */
  tidy?(input: JsonObject, project: string): JsonObject;
  /** Why the tool turns down input that fits its fields. */
  refuse?(input: JsonObject): string | undefined;
}

/** Numbers and booleans may arrive in quotes. */
function unquote(value: unknown): unknown {
  if (value === 'true' || value === 'false') return value === 'true';
  return typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
}

const text = v.optional(v.string());
const texts = v.optional(v.array(v.string()));
const number = v.optional(v.pipe(v.unknown(), v.transform(unquote), v.number()));
const integer = v.optional(v.pipe(v.unknown(), v.transform(unquote), v.number(), v.integer()));
const boolean = v.pipe(v.unknown(), v.transform(unquote), v.boolean());
const flag = v.optional(boolean);
const oneOf = (...values: string[]) => v.optional(v.picklist(values));

const BINARY_ENDINGS = `7z a aac ai apk app avi bin blend bmp bz2 class dat data db deb dll dmg doc docx dylib ear eot eps
  exe fig flac gz ico idx iso jar lib lockb m4a mdb mkv mov mp3 mp4 msi node npy o obj odt ogg opus otf parquet ppt pptx
  psd pyc pyo rar rlib rpm sketch so sqlite sqlite3 swf tar tgz tiff ttf war wasm wav webm woff woff2 xls xlsx xz z zip`;
const BINARY_FILE = new RegExp(`\\.(${BINARY_ENDINGS.replace(/\s+/g, '|')})$`, 'i');

/** Markdown keeps its trailing spaces, which are line breaks there. */
function trimLineEnds(input: JsonObject, key: string): JsonObject {
  if (/\.mdx?$/i.test(String(input.file_path))) return input;
  const parts = String(input[key]).split(/(\r\n|\r|\n)/);
  return { ...input, [key]: parts.map((part, index) => (index % 2 ? part : part.trimEnd())).join('') };
}

function dropEmptyRange({ offset, limit, ...input }: JsonObject): JsonObject {
  return { ...input, ...(Number(offset) >= 0 && { offset }), ...(Number(limit) > 0 && { limit }) };
}

const isNotebook = (path: unknown) => String(path).endsWith('.ipynb');

export const TOOLS: Record<string, ToolRow> = {
  Bash: {
    fields: {
      command: v.string(),
      timeout: number,
      description: text,
      run_in_background: flag,
      dangerouslyDisableSandbox: flag,
      allowed_domains: texts,
    },
    tidy: (input, project) => ({ ...input, command: String(input.command).replace(`cd ${project} && `, stripIfFirst) }),
  },
  Read: {
    fields: { file_path: v.string(), offset: integer, limit: integer, pages: text, allow_large: flag },
    path: 'file_path',
    misnamed: { description: null },
    tidy: dropEmptyRange,
    refuse: (input) => (BINARY_FILE.test(String(input.file_path)) ? 'it does not open binary files' : undefined),
  },
  Write: {
    fields: { file_path: v.string(), content: v.string() },
    path: 'file_path',
    misnamed: { path: 'file_path', file_text: 'content', description: null },
    tidy: (input) => trimLineEnds(input, 'content'),
    refuse: (input) => (input.file_path === '' ? '`file_path` names no file' : undefined),
  },
  Edit: {
    fields: {
      file_path: v.string(),
      old_string: v.string(),
      new_string: v.string(),
      replace_all: v.optional(boolean, false),
    },
    path: 'file_path',
    misnamed: { path: 'file_path', old_str: 'old_string', new_str: 'new_string' },
    tidy: (input) => trimLineEnds(input, 'new_string'),
    refuse(input) {
      if (input.old_string === input.new_string) return '`old_string` equals `new_string`';
      return isNotebook(input.file_path) && input.old_string !== '' ? 'notebooks need NotebookEdit' : undefined;
    },
  },
  NotebookEdit: {
    fields: {
      notebook_path: v.string(),
      cell_id: text,
      new_source: v.string(),
      cell_type: oneOf('code', 'markdown'),
      edit_mode: oneOf('replace', 'insert', 'delete'),
    },
    path: 'notebook_path',
    refuse: (input) => (isNotebook(input.notebook_path) ? undefined : '`notebook_path` must end in .ipynb'),
  },
  Glob: {
    fields: { pattern: v.string(), path: text },
    refuse: ({ pattern }) =>
      /^(?!\/)(.*\/)?\.\.(\/|$)/.test(String(pattern)) ? 'a relative pattern cannot hold `..`' : undefined,
  },
  Grep: {
    fields: {
      pattern: v.string(),
      path: text,
      glob: text,
      output_mode: oneOf('content', 'files_with_matches', 'count'),
      '-B': number,
      '-A': number,
      '-C': number,
      context: number,
      '-n': flag,
      '-i': flag,
      '-o': flag,
      type: text,
      head_limit: number,
      offset: number,
      multiline: flag,
    },
  },
  WebFetch: { fields: { url: v.pipe(v.string(), v.url()), prompt: v.string(), offset: number } },
  WebSearch: { fields: { query: v.pipe(v.string(), v.minLength(2)), allowed_domains: texts, blocked_domains: texts } },
  Agent: {
    fields: {
      description: v.string(),
      prompt: v.string(),
      subagent_type: text,
      model: oneOf('sonnet', 'opus', 'haiku', 'fable'),
      effort: oneOf('low', 'medium', 'high', 'xhigh', 'max'),
      run_in_background: flag,
      name: text,
      team_name: text,
      mode: text,
      isolation: oneOf('worktree', 'remote'),
    },
    lenient: true,
  },
  Skill: {
    fields: { skill: v.string(), args: text },
    lenient: true,
    tidy: (input) => ({ ...input, skill: String(input.skill).replace(/^\//, '') }),
  },
};

function stripIfFirst(match: string, position: number): string {
  return position === 0 ? '' : match;
}
