import type { Quirk } from './quirk';

export const SESSION_QUIRKS = {
  'stop-loop-limit': {
    summary:
      'Hooks can keep an agent going 8 times in a row, and the ninth block is overruled. A tool call starts the count again, and `CLAUDE_CODE_STOP_HOOK_BLOCK_CAP` sets another limit.',
    recording: { file: 'probes/turns.hooks.yaml', name: 'a Stop gate that never gives way is overruled' },
  },
  'can-use-tool-races': {
    summary:
      '`canUseTool` and the PermissionRequest hooks are asked at the same moment, and the first answer counts. A `canUseTool` that answers at once beats every hook.',
    recording: { file: 'probes/can-use-tool.hooks.yaml', name: 'a quick allow beats a hook that denies' },
  },
  'can-use-tool-fails-closed': {
    summary: 'Unlike a hook, a `canUseTool` that throws or returns the wrong shape denies the call.',
    recording: { file: 'probes/can-use-tool.hooks.yaml', name: 'it throws' },
  },
  'can-use-tool-rewrite-unchecked': {
    summary: 'A command that `canUseTool` rewrites runs unchecked: no hook and no deny rule sees it first.',
    recording: { file: 'probes/can-use-tool.hooks.yaml', name: 'it rewrites into a denied command' },
  },
} satisfies Record<string, Quirk>;
