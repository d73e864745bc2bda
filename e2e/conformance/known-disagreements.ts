import type { HostName, KnownDisagreement } from './audit';

const hosts: HostName[] = ['node', 'browser'];
const ASYNC_EXIT_TWO = ['PreToolUse', 'PreToolUse on Write', 'PreSkillShellCommand', 'TaskCompleted', 'PreCompact'];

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
  {
    file: 'realistic.hooks.yaml',
    name: 'false blocked: CLAUDE_CODE_SHELL_PREFIX wraps hook commands',
    hosts,
    reason:
      'Only `hooks` differs: the recorder saw no script, and Hooklab counts the wrapper. The step is marked `assumed`.',
  },
  {
    file: 'probes/generated.hooks.yaml',
    name: 'seed 4000, case 250: Write',
    hosts,
    reason: "Both block. The runtime's reason is a later rewrite into a denied path, and Hooklab's an earlier denial.",
  },
];

export const LEAST_AGREEMENT: Record<HostName, number> = { node: 0.99, browser: 0.95 };
