// The `extraArgs` option: flags of the command line, most of which say what another option says.
import { isObject, type JsonObject } from '../protocol/json';
import type { ConfigAssumption } from './types';
import { stringsIn, textValues, words } from './values';

type Change = (value: string, options: JsonObject) => JsonObject;

const adds =
  (option: string, entry: (value: string) => unknown = String): Change =>
  (value, options) => ({ [option]: [options[option] ?? [], entry(value)].flat() });
const sets =
  (variable: string): Change =>
  (_, options) => ({ env: textValues(options.env, { [variable]: '1' }) });

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const FOLLOWED: Record<string, Change> = {
  'add-dir': adds('additionalDirectories'),
  agent: (agent) => ({ agent }),
  agents: (json, { agents }) => ({ agents: Object.assign({}, parsed(json), agents) }),
  'allow-dangerously-skip-permissions': () => ({ allowDangerouslySkipPermissions: true }),
  'allowed-tools': adds('allowedTools'),
  allowedTools: adds('allowedTools'),
  bare: sets('CLAUDE_CODE_SIMPLE'),
  'dangerously-skip-permissions': () => ({ permissionMode: 'bypassPermissions' }),
  'disable-slash-commands': () => ({ skills: [] }),
  'disallowed-tools': adds('disallowedTools'),
  disallowedTools: adds('disallowedTools'),
  effort: (effort) => ({ effort }),
  'permission-mode': (permissionMode) => ({ permissionMode }),
  'permission-prompt-tool': (permissionPromptToolName) => ({ permissionPromptToolName }),
  'permission-prompts': (permissionPrompts) => ({ permissionPrompts }),
  'plugin-dir': adds('plugins', (path) => ({ type: 'local', path })),
  'safe-mode': sets('CLAUDE_CODE_SAFE_MODE'),
  'setting-sources': (list) => ({ settingSources: list.split(',').map((source) => source.trim()) }),
  settings: (value, { settings = value }) => ({ settings }),
  tools: (value, { tools }) => ({ tools: [...stringsIn(tools), value] }),
};

const NO_BEARING = words(`advisor append-subagent-system-prompt append-system-prompt append-system-prompt-file
  autocompact ax-screen-reader betas chrome continue debug debug-file debug-to-stderr enable-auto-mode
  exclude-dynamic-system-prompt-sections fallback-model fork-session forward-subagent-text include-hook-events
  include-partial-messages input-format json-schema max-budget-usd max-turns mcp-config model name no-chrome
  no-session-persistence output-format print prompt-suggestions replay-user-messages resume session-id
  strict-mcp-config system-prompt system-prompt-file verbose`);

export function withExtraArgs(given: JsonObject): { options: JsonObject; assumed: ConfigAssumption[] } {
  const options = { ...given };
  const assumed: ConfigAssumption[] = [];
  for (const [flag, value] of Object.entries(isObject(given.extraArgs) ? given.extraArgs : {})) {
    if (Object.hasOwn(FOLLOWED, flag)) Object.assign(options, FOLLOWED[flag]?.(String(value ?? ''), options));
    else if (!NO_BEARING.includes(flag)) assumed.push({ text: `\`--${flag}\` in \`extraArgs\` is not followed.` });
  }
  return { options, assumed };
}
