// Handler fields, answers and behaviours on which a guard can depend, with the version of Claude Code that brought each.
import type { HookKind } from './names';
import { type Arrival, bisected, documented, typed } from './versions';

export interface Feature extends Arrival {
  what: string;
  /** What an older version does, as a clause after its name. */
  before: string;
}

const feature = (arrival: Arrival, what: string, before: string): Feature => ({ ...arrival, what, before });

const FAILS_OPEN = 'ignores it, so a crash or a timeout of this hook blocks nothing';
const IGNORES = 'ignores it';
const NOT_RUN = 'does not run such a hook';
const NOT_SENT = 'does not send it';

export const FEATURES = {
  'on-failure-command': feature(bisected('2.1.295'), '`onFailure` on a `command` hook', FAILS_OPEN),
  'on-failure-http': feature(bisected('2.1.295'), '`onFailure` on an `http` hook', FAILS_OPEN),
  'on-failure-callback': feature(
    bisected('2.1.317'),
    '`onFailure` on a callback',
    'ignores it, so a throw blocks nothing',
  ),
  'on-failure-mcp-tool': feature(bisected('2.1.328'), '`onFailure` on an `mcp_tool` hook', FAILS_OPEN),
  'http-hook': feature(documented('2.1.63'), 'The `http` type', NOT_RUN),
  'mcp-tool-hook': feature(documented('2.1.118'), 'The `mcp_tool` type', NOT_RUN),
  'prompt-hook': feature(documented('2.0.30'), 'The `prompt` type', NOT_RUN),
  'frontmatter-hook': feature(documented('2.1.0'), 'A hook in frontmatter', NOT_RUN),
  if: feature(documented('2.1.85'), '`if`', 'ignores it, and starts the hook for every call'),
  'if-sees-wrappers': feature(
    bisected('2.1.339'),
    'An `if` that sees through `timeout` and `env`',
    'does not start the hook for such a command',
  ),
  args: feature(documented('2.1.139'), '`args`', 'starts the command without them'),
  'continue-on-block': feature(documented('2.1.139'), '`continueOnBlock`', IGNORES),
  'matcher-commas': feature(documented('2.1.191'), 'A matcher with commas', 'never matches it'),
  'matcher-hyphens': feature(documented('2.1.195'), 'An exact name with a hyphen', 'also matches longer names'),

  'rewrite-input': feature(documented('2.0.10'), '`updatedInput`', 'runs the call as Claude wrote it'),
  defer: feature(documented('2.1.89'), 'The decision `defer`', 'does not know that answer'),
  'replace-output': feature(documented('2.1.121'), '`updatedToolOutput`', 'shows Claude the real output'),
  'hide-prompt': feature(typed('2.1.128'), '`suppressOriginalPrompt`', IGNORES),
  'stop-context': feature(documented('2.1.163'), '`additionalContext` on Stop or SubagentStop', 'lets the turn end'),
  'block-compaction': feature(documented('2.1.105'), 'Blocking a compaction', 'compacts all the same'),
  'system-message': feature(documented('2.1.227'), "A callback's `systemMessage`", 'does not pass it to the program'),
  'exit-2-with-invalid-json': feature(documented('2.1.214'), 'Blocking with exit 2 beside invalid JSON', 'goes ahead'),

  'input-agent': feature(documented('2.1.69'), 'The input field `agent_id`', 'does not send it with tool calls'),
  'input-last-message': feature(documented('2.1.47'), 'The input field `last_assistant_message`', NOT_SENT),
  'input-prompt-id': feature(documented('2.1.196'), 'The input field `prompt_id`', NOT_SENT),
  'input-mcp-server': feature(bisected('2.1.274'), 'The input field `mcp_server`', NOT_SENT),
  'input-model': feature(bisected('2.1.345'), 'The input field `context_window`', NOT_SENT),

  'prompt-timeout': feature(
    documented('2.1.208'),
    'Blocking a prompt whose callback times out',
    'ends the query in an error',
  ),
  'tool-timeout': feature(
    documented('2.1.210'),
    'Going on after a PreToolUse callback times out',
    'tells Claude that the user refused',
  ),
  'stop-timeout': feature(
    bisected('2.1.273'),
    'Passing over a Stop callback that times out',
    "drops the other hooks' decisions too",
  ),
  'stop-loop-limit': feature(documented('2.1.143'), 'The limit on Stop hooks that keep blocking', 'goes on for ever'),
  'rules-beat-allow': feature(documented('2.1.77'), "A deny rule beating a hook's `allow`", 'runs the call'),
  'rules-beat-ask': feature(documented('2.1.101'), "A deny rule beating a hook's `ask`", 'asks the user'),

  'mcp-field-rule': feature(bisected('2.1.352'), 'A rule on a field of an MCP tool', 'skips the rule'),
  'block-outside-reads': feature(bisected('2.1.257'), '`blockReadsOutsideWorkingDirectories`', IGNORES),
  'block-outside-writes': feature(bisected('2.1.314'), '`blockWritesOutsideWorkingDirectories`', IGNORES),
  'deny-instead-of-prompting': feature(bisected('2.1.319'), '`denyInsteadOfPrompting`', 'ignores it, and asks'),
} satisfies Record<string, Feature>;
export type FeatureId = keyof typeof FEATURES;

/** `prompt` and `agent` hooks have no `onFailure`. */
export const ON_FAILURE_FEATURES: Partial<Record<HookKind, FeatureId>> = {
  command: 'on-failure-command',
  http: 'on-failure-http',
  callback: 'on-failure-callback',
  mcp_tool: 'on-failure-mcp-tool',
};
