import type { HostName, KnownDisagreement } from './audit';

const hosts: HostName[] = ['node', 'browser'];
const ASYNC_EXIT_TWO = ['PreToolUse', 'PreToolUse on Write', 'PreSkillShellCommand', 'TaskCompleted', 'PreCompact'];
const UNSEEN_STARTS = {
  'user_config is filled into args': 'the script with its filled-in argument, where Hooklab names the hook as written',
  'after a cd, a relative hook command is not found': 'no script, where Hooklab counts the shell that looked for it',
  'CLAUDE_CODE_SHELL_PREFIX wraps hook commands': 'no script, where Hooklab counts the wrapper that started instead',
};

/** Every recording on which Hooklab differs from the real runtime. The conformance tests fail when this list is stale. */
export const KNOWN_DISAGREEMENTS: KnownDisagreement[] = [
  ...ASYNC_EXIT_TWO.map((event) => ({
    file: 'probes/corners.hooks.yaml',
    name: `${event}: a command says async and exits 2`,
    hosts,
    reason:
      'The outcome agrees, but not whether the model reads the stderr. That depends on when a command that has ' +
      'printed `{"async":true}` ends, and Hooklab does not follow it into the background.',
  })),
  ...Object.entries(UNSEEN_STARTS).map(([name, seen]) => ({
    file: 'realistic.hooks.yaml',
    name: `false blocked: ${name}`,
    hosts,
    reason: `Only \`hooks\` differs. The recorder saw ${seen}.`,
  })),
  {
    file: 'probes/generated.hooks.yaml',
    name: 'seed 4000, case 250: Write',
    hosts,
    reason: "Both block. The runtime's reason is a later rewrite into a denied path, and Hooklab's an earlier denial.",
  },
];

export const LEAST_AGREEMENT: Record<HostName, number> = { node: 0.99, browser: 0.95 };
