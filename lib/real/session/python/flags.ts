// The command line that the Python SDK has built, as the options with which the TypeScript SDK builds it again.
import type { JsonObject } from '../../../protocol/json';

const list = (value: string) => value.split(',').filter(Boolean);
const added = (earlier: unknown, entry: unknown) => [earlier ?? [], entry].flat();

const OPTIONS: Record<string, (value: string, earlier: JsonObject) => JsonObject> = {
  'add-dir': (value, { additionalDirectories }) => ({ additionalDirectories: added(additionalDirectories, value) }),
  allowedTools: (value) => ({ allowedTools: list(value) }),
  disallowedTools: (value) => ({ disallowedTools: list(value) }),
  effort: (effort) => ({ effort }),
  'max-turns': (value) => ({ maxTurns: Number(value) }),
  model: (model) => ({ model }),
  'permission-mode': (permissionMode) => ({ permissionMode }),
  'plugin-dir': (path, { plugins }) => ({ plugins: added(plugins, { type: 'local', path }) }),
  'setting-sources': (value) => ({ settingSources: list(value) }),
  settings: (settings) => ({ settings }),
  'system-prompt': (systemPrompt) => ({ systemPrompt }),
  tools: (value) => (value === 'default' ? {} : { tools: list(value) }),
};

/** The session sets these itself, or starts without them. */
const THE_SESSIONS = `continue fork-session include-hook-events input-format mcp-config output-format
  permission-prompt-tool resume resume-drops-turn resume-session-at session-mirror strict-mcp-config verbose`.split(
  /\s+/,
);

export function readFlags(words: string[]): Map<string, (string | null)[]> {
  const flags = new Map<string, (string | null)[]>();
  for (let at = 0; at < words.length; at++) {
    const [, name = '', joined] = /^--([^=]+)(?:=(.*))?$/s.exec(words[at] ?? '') ?? [];
    const takesNext = joined === undefined && (name in OPTIONS || !(words[at + 1] ?? '--').startsWith('--'));
    flags.set(name, [...(flags.get(name) ?? []), takesNext ? (words[++at] ?? '') : (joined ?? null)]);
  }
  return flags;
}

export function optionsOf(flags: ReturnType<typeof readFlags>): JsonObject {
  const extraArgs: JsonObject = {};
  const options: JsonObject = { extraArgs };
  for (const [name, values] of flags) {
    for (const value of THE_SESSIONS.includes(name) ? [] : values) {
      if (Object.hasOwn(OPTIONS, name)) Object.assign(options, OPTIONS[name]?.(value ?? '', options));
      else extraArgs[name] = value;
    }
  }
  return options;
}
