// What the runtime demands of .claude-plugin/plugin.json. One fault here, and nothing of the plugin loads.
// Fields that only describe the plugin (`description`, `author`, `homepage`, `keywords` and so on) may hold anything.
import * as v from 'valibot';
import { isObject } from '../../protocol/json';
import type { ConfigDocument } from '../document';
import { describeIssue, issuePath } from '../problems';
import type { SourceLocation } from '../types';

const must = <T>(test: (value: T) => boolean, wording: string) => v.check(test, wording);
const object = v.custom<Record<string, unknown>>(isObject, 'an object');
const table = <T extends v.GenericSchema>(entry: T, key: v.GenericSchema<string> = v.string()) =>
  v.pipe(object, v.record(key, entry));

const pathTo = (ending: RegExp, wording: string) =>
  v.pipe(
    v.string(),
    must((text: string) => text.startsWith('./'), 'a path that starts with `./`'),
    must((text: string) => ending.test(text), wording),
  );

/** Chooses by the kind of value, so that a fault is reported for the form that was meant. */
const pathOr = (path: v.GenericSchema, inline: v.GenericSchema = path) =>
  v.lazy((value) => (isObject(value) ? inline : path));
const oneOrMore = (entry: v.GenericSchema, alone: v.GenericSchema = entry) =>
  v.optional(v.lazy((value) => (Array.isArray(value) ? v.array(entry) : alone)));

const option = () =>
  v.pipe(
    v.strictObject({
      type: v.picklist(['string', 'number', 'boolean', 'directory', 'file']),
      title: v.string(),
      description: v.string(),
      sensitive: v.optional(v.boolean()),
      required: v.optional(v.boolean()),
      multiple: v.optional(v.boolean()),
      default: v.optional(v.union([v.string(), v.number(), v.boolean(), v.array(v.string())])),
      min: v.optional(v.number()),
      max: v.optional(v.number()),
      options: v.optional(v.array(v.string())),
    }),
    must(
      (entry) => !entry.options || entry.required === true || entry.default !== undefined,
      'given a `default`, as it has `options`',
    ),
  );
const identifier = () =>
  v.pipe(
    v.string(),
    must((key: string) => /^[A-Za-z_]\w*$/.test(key), 'named with letters, digits and `_`'),
  );

/** Built on demand, since most projects have no plugin. */
function manifestSchema() {
  const anyPath = pathTo(/^/, 'a path');
  const jsonPath = pathTo(/\.json$/, 'the path of a `.json` file');
  const skillPath = v.lazy((value) => (value === '.' ? v.string() : anyPath));
  const command = v.pipe(
    object,
    must((entry) => 'source' in entry !== 'content' in entry, 'an object with either `source` or `content`'),
  );
  const localServer = v.object({ command: v.string(), args: v.optional(v.array(v.string())) });
  const mcpServer = v.lazy((value) => (isObject(value) && (value.type ?? 'stdio') !== 'stdio' ? object : localServer));
  const lspServer = v.object({ command: v.string(), extensionToLanguage: object });
  const monitors = v.optional(v.lazy((value) => (Array.isArray(value) ? v.array(object) : jsonPath)));

  return v.object({
    name: v.pipe(
      v.string(),
      must((name: string) => /^[^\s@/\\:]+$/.test(name), 'a name without spaces, `@`, `:` or slashes'),
    ),
    version: v.optional(v.string()),
    defaultEnabled: v.optional(v.boolean()),
    dependencies: v.optional(v.array(v.union([v.string(), v.object({ name: v.string() })]))),
    userConfig: v.optional(table(option(), identifier())),
    settings: v.optional(object),
    hooks: oneOrMore(pathOr(jsonPath, object)),
    skills: oneOrMore(skillPath),
    commands: oneOrMore(anyPath, pathOr(anyPath, table(command))),
    agents: oneOrMore(pathTo(/\.md$/, 'the path of a `.md` file')),
    mcpServers: oneOrMore(pathOr(pathTo(/\.(json|mcpb|dxt)$/, 'the path of a `.json` file'), table(mcpServer))),
    lspServers: oneOrMore(pathOr(jsonPath, table(lspServer))),
    outputStyles: oneOrMore(anyPath),
    workflows: oneOrMore(anyPath),
    themes: oneOrMore(anyPath),
    monitors,
    channels: v.optional(v.array(v.object({ server: v.string() }))),
    experimental: v.optional(
      v.lazy((value) => (isObject(value) ? v.object({ themes: oneOrMore(anyPath), monitors }) : v.unknown())),
    ),
  });
}
export type Manifest = v.InferOutput<ReturnType<typeof manifestSchema>>;

export interface Fault {
  /** A clause such as "`version` must be a string, not `1`". */
  what: string;
  location?: SourceLocation;
}

function describe(issue: v.BaseIssue<unknown>): string {
  const key = `\`${issuePath(issue).join('.')}\``;
  if (issue.expected === 'never') return `${key} is no field of an option`;
  return issue.type === 'check' || issue.type === 'custom' ? `${key} must be ${issue.message}` : describeIssue(issue);
}

export function checkManifest({ value, syntaxError, locate }: ConfigDocument): Manifest | Fault {
  if (syntaxError) return { what: `it has ${syntaxError.what}`, location: syntaxError.location };
  const result = v.safeParse(manifestSchema(), value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  return { what: describe(issue), location: locate(issuePath(issue)) };
}
