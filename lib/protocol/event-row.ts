import type { HandlerType } from './names';
import type { QuirkId } from './quirks';

export type Audience = 'model' | 'user';

/** How an event turns its hooks' answers into one result. The engine has a function for each. */
export type Policy =
  | 'tool-decision'
  | 'first-decision'
  | 'tool-output'
  | 'any-block'
  | 'first-block'
  | 'compaction'
  | 'form-reply'
  | 'worktree-path'
  | 'worktree-removal'
  | 'display'
  | 'retry'
  | 'session-start';

/** When the runtime calls an event's callbacks, where that is not always. MCP servers come and go with them. */
type CallbackCondition = { when: 'never' } | { when: 'subject'; values: string[] } | { when: 'beside-settings-hook' };

/**
 * The words in which the terminal interface shows each kind of answer. `{event}`, `{hook}` and `{command}` are filled
 * in, and so is the answer's `{text}` or its `{firstLine}`. A kind without words is not shown.
 */
export interface ScreenTexts {
  failure?: string;
  timeout?: string;
  /** Any exit code but 0, and any other failure. */
  exit?: string;
  block?: string;
  /** Exit code 2 from a command in the background. */
  lateBlock?: string;
  halt?: string;
  context?: string;
  allow?: string;
  deny?: string;
  /** The user sees the error that the model gets as the tool's result. */
  toolErrors?: boolean;
  /** Nothing is shown where the matcher's field has one of these values. */
  hiddenFor?: string[];
}

/** Everything in which one event behaves unlike another. */
export interface EventRow {
  /** The input field that matchers are tested against. Without one, matchers are ignored. */
  matcher?: string;
  /** Lists split at `|` only, and a comma, space or hyphen makes the matcher a regular expression. */
  narrowMatcher?: boolean;
  /** The subject is a path. Matchers see its base name, and it fires only for files that are watched. */
  watchesFiles?: boolean;
  /** The default timeout in seconds of callbacks and of `command`, `http` and `mcp_tool` hooks. */
  timeoutS: number;
  /** The settings hooks that run on it. */
  handlers: readonly HandlerType[];
  /** One that does not run there blocks instead. */
  unsupportedBlocks?: boolean;
  callbacks?: CallbackCondition & { quirk: QuirkId };
  /** Commands get `CLAUDE_ENV_FILE`. */
  envFile?: boolean;

  /** What it guards, and the verdict's words for either outcome. */
  guards?: { what: string; proceeded: string; blocked: string };
  policy: Policy;
  /** Inside a turn, answers are read as they arrive. Outside, they are read in the order of the settings once all are in. */
  inTurn: boolean;
  /** What `decision: "block"` or exit code 2 does. */
  block: 'blocks' | 'feedback' | 'halts' | 'ignored';
  /** Who reads a block's reason, and in which words. `{reason}`, `{hook}` and `{command}` are filled in. */
  reason?: { to: Audience[]; wording: string };
  /** A typed slash command's output is read by both, so these input values send the reason to both. */
  typedCommand?: { field: string; value: string };
  /** What `continue: false` does. `releases`: it lifts other hooks' blocks. */
  halt: 'halts' | 'blocks' | 'blocks-and-halts' | 'releases' | 'ignored';
  /** Where `additionalContext` goes. `blocks`: to the model, which has to go on. */
  context: 'model' | 'blocks' | 'dropped';
  /** Where a command's plain output goes. */
  stdout: 'model' | 'dropped';
  systemMessage: Audience | 'dropped';

  /** Whether what it guards goes ahead (`open`) after a timeout. A throw is open unless `onFailure` says otherwise. */
  callbackTimeout: 'open' | 'closed' | 'crash';
  commandTimeout: 'open' | 'closed';
  /** Which other answers are lost with a callback that times out. */
  timeoutLoses: 'none' | 'later' | 'all';
  /** Whether `onFailure: "block"` is honoured. */
  onFailure: boolean;
  /** It comes from a watcher, which starts only where a settings file has a hook on such an event. */
  needsWatcher?: boolean;
  /** Exit code 2 still counts beside output that names another event. Elsewhere it is lost with that output. */
  keepsExitTwo?: boolean;
  /** Exit code 2 is no block where stderr reads as if the script were missing. */
  forgivesMissingScript?: boolean;
  /** A `hookSpecificOutput` under this other event's name is read too. */
  alsoReads?: string;
  /** How the user hears of a settings hook that failed. */
  failureNotice?: 'vague' | 'stderr' | 'generic';

  // Only the terminal sets the rest, in surfaces.ts.
  screen?: ScreenTexts;
  /** The call goes on after `defer`, unless a subagent in the background made it. */
  ignoresDefer?: boolean;
  /** `initialUserMessage` starts no turn. */
  ignoresFirstMessage?: boolean;
  /** `ask` puts a question to the user, where it would otherwise refuse. */
  canAsk?: boolean;
  /** It fires for each run of lines as they come in, and not once for the message. */
  firesByLines?: boolean;
  /** Why it never fires. */
  absent?: string;
}
