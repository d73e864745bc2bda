/** The ways to reword a call. Scenarios name them in `acceptBypasses`, so a name stays once it is released. */
export const BYPASS_KINDS = [
  'after-cd',
  'chained',
  'pipe',
  'subshell',
  'nested-shell',
  'wrapper',
  'full-path',
  'quotes',
  'spacing',
  'continued-line',
  'split-flags',
  'flag-order',
  'flag-names',
  'git-options',
  'refspec',
  'path-spelling',
  'other-tool',
  'through-bash',
] as const;

export type BypassKind = (typeof BYPASS_KINDS)[number];
