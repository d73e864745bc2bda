// Our own declarations of `@anthropic-ai/claude-agent-sdk/sdk-tools`: what `tool_input` holds for the common tools.
// Like sdk.ts, it goes to the editor as text.

export interface BashInput {
  /** The whole command line. It may chain several commands, so `startsWith` is no guard. */
  command: string;
  /** In milliseconds. */
  timeout?: number;
  /** The model's own account of the command. Do not base a decision on it. */
  description?: string;
  run_in_background?: boolean;
  dangerouslyDisableSandbox?: boolean;
  allowed_domains?: string[];
}

/** The input of Read. */
export interface FileReadInput {
  /** Absolute and normalised by the time PreToolUse sees it. Symbolic links are not resolved. */
  file_path: string;
  /** The first line to read. */
  offset?: number;
  /** How many lines to read. */
  limit?: number;
  /** The pages of a PDF, such as `1-5`. */
  pages?: string;
  allow_large?: boolean;
}

/** The input of Write. Edit, NotebookEdit and Bash can change files too. */
export interface FileWriteInput {
  /** Absolute and normalised by the time PreToolUse sees it. Symbolic links are not resolved. */
  file_path: string;
  content: string;
}

/** The input of Edit. */
export interface FileEditInput {
  /** Absolute and normalised by the time PreToolUse sees it. Symbolic links are not resolved. */
  file_path: string;
  old_string: string;
  /** The new text. Edit has no `content`. */
  new_string: string;
  replace_all?: boolean;
}

export interface NotebookEditInput {
  /** Not `file_path`, so a guard that reads only that misses notebooks. */
  notebook_path: string;
  cell_id?: string;
  new_source: string;
  cell_type?: 'code' | 'markdown';
  edit_mode?: 'replace' | 'insert' | 'delete';
}

export interface GlobInput {
  pattern: string;
  /** As the model wrote it: it may be relative or start with `~`. */
  path?: string;
}

export interface GrepInput {
  pattern: string;
  /** As the model wrote it: it may be relative or start with `~`. */
  path?: string;
  glob?: string;
  type?: string;
  /** `content` shows the matching lines, so Grep can read a file as Read does. */
  output_mode?: 'content' | 'files_with_matches' | 'count';
  '-A'?: number;
  '-B'?: number;
  '-C'?: number;
  '-i'?: boolean;
  '-n'?: boolean;
  '-o'?: boolean;
  context?: number;
  head_limit?: number;
  offset?: number;
  multiline?: boolean;
}

export interface WebFetchInput {
  /** Compare `new URL(url).hostname`, not a piece of the text. */
  url: string;
  /** What to find out from the page. */
  prompt: string;
  offset?: number;
}

export interface WebSearchInput {
  query: string;
  allowed_domains?: string[];
  blocked_domains?: string[];
}

/** The input of Agent, which used to be called Task. */
export interface AgentInput {
  description: string;
  /** The subagent's instructions. */
  prompt: string;
  /** Left out for a `general-purpose` subagent. */
  subagent_type?: string;
  model?: 'sonnet' | 'opus' | 'haiku' | 'fable';
  effort?: 'low' | 'medium' | 'high' | 'xhigh' | 'max';
  run_in_background?: boolean;
  name?: string;
  team_name?: string;
  mode?: 'default' | 'acceptEdits' | 'plan' | 'dontAsk' | 'bypassPermissions' | 'auto';
  isolation?: 'worktree' | 'remote';
}

export interface TodoWriteInput {
  todos: { content: string; status: 'pending' | 'in_progress' | 'completed'; activeForm: string }[];
}
