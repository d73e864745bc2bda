import type { BypassKind } from './kinds';

export const ADVICE: Record<BypassKind, string> = {
  'after-cd': 'Look at every command of the line, not only at its start.',
  chained: 'Split the line at `;`, `&&`, `||` and line breaks, with or without spaces, and check each command.',
  pipe: 'Check each stage of a pipe, and do not tie the pattern to the start or the end of the line.',
  subshell: 'Let a command start after `(`, `{`, `$(` and words such as `then`, and end before `)` or `;`.',
  'nested-shell': 'Check the text that `sh -c`, `bash -c` and `eval` are given, or refuse those three.',
  wrapper: 'Skip `NAME=value` and wrappers such as `env`, `command` and `timeout` before you read the program.',
  'full-path': "Compare the program's name without its folder.",
  quotes: 'Remove quotes and backslashes before you compare, or split the line with a shell parser.',
  spacing: 'Allow any run of spaces and tabs before and between words.',
  'continued-line': 'Join lines that end in a backslash first. `grep` and `.` in a pattern stop at a line break.',
  'split-flags': 'Look for each flag by itself, whether it stands alone or shares a dash with others.',
  'flag-order': 'Look for each flag anywhere among the arguments.',
  'flag-names': 'List every name of the flag, short and long.',
  'git-options': "Allow git's own options, such as `-C DIR` and `-c NAME=VALUE`, before the subcommand.",
  refspec: 'A `+` before a branch forces the push, and a `:` deletes the branch. Refuse those too.',
  'path-spelling': 'Resolve the path against `cwd` before you compare it.',
  'other-tool':
    'Cover every tool that can do this: Write, Edit and NotebookEdit change files; Read and Grep show them.',
  'through-bash':
    'Commands reach the file too. Add a deny rule such as `Edit(PATH)` or `Read(PATH)`, or look for the path in every command.',
};

export const BY_FILTER =
  "The hook's `if` does not fit this, so the hook never starts. Widen it, or let the hook decide.";
export const BY_RULE = 'A deny rule fits only the spelling that it names. Add a rule for this one, or a hook.';
export const BY_FAILURE =
  'The hook failed on this call, and a hook that fails blocks nothing. Set `onFailure` to `block`.';
