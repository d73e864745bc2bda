import type { PermissionPolicy, PermissionRule, ProjectFiles } from '../../config/types';
import type { JsonObject } from '../../protocol/json';
import type { PermissionMode } from '../../protocol/names';
import type { QuirkId } from '../../protocol/quirks';

/** A tool call whose input is valid and whose paths are absolute. */
export interface ToolCall {
  tool: string;
  input: JsonObject;
  /** The type of the subagent that makes the call. */
  agent?: string;
}

/** The permissions of a session. A PermissionRequest hook can change them between calls. */
export interface PermissionState {
  mode: PermissionMode;
  rules: PermissionRule[];
  additionalDirectories: string[];
  policy: PermissionPolicy;
  /** The files that calls have read or written so far. */
  seenFiles: string[];
  /** The folder that the Bash tool's shell is in. */
  cwd: string;
  /** The folders that a `mkdir` would have made, had it run. */
  madeFolders: string[];
  /** CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR is on, so no `cd` carries over. */
  staysInProject: boolean;
  /** The names in the runtime's environment. */
  environment: string[];
  /** A command has run, from which the runtime has learnt its shell's variables. */
  knowsShell: boolean;
  files: ProjectFiles;
}

export interface PermissionDecision {
  /** `classifier`: auto mode leaves it to a model. */
  behavior: 'allow' | 'ask' | 'deny' | 'classifier';
  /** What settled it. */
  by: 'rule' | 'mode' | 'hook' | 'protected-path' | 'tool';
  /** A clause for the trace, without a capital or a full stop, such as "the deny rule `Bash(rm *)` matches". */
  reason: string;
  /** What the model reads on a denial, in the runtime's words. */
  message?: string;
  /** On an `allow`: the tool starts, finds the rule itself and fails with this text. */
  failsWith?: string;
  /** What it rests on, though that was never recorded. Short sentences. */
  assumed?: string[];
  rule?: PermissionRule;
  quirk?: QuirkId;
}
