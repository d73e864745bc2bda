// Hooks that failed, where the failure does something else than their authors expect.
import { duration } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import type { Rule } from '../rule';
import { COMMAND_LINE_RULES } from './command-lines';
import { whenCited } from './effects';
import { HANDLER_RULES } from './handlers';

const CLOSE_IT = 'set `onFailure` to `"block"` to stop the call when the guard cannot answer';

const timeoutPasses = whenCited('timeout-fails-open', 'warning', ['command-timeout-passes'], (_, { group, run }) => ({
  message: `The hook did not answer in ${duration(run.deadlineMs - run.startMs)}, which does not stop ${EVENTS[group.event].guards?.what}.`,
  cure: `Raise \`timeout\`, and ${CLOSE_IT}.`,
}));

const timeoutBlocks: Rule = {
  id: 'timeout-fails-closed',
  severity: 'warning',
  inRun({ group, hook, run }) {
    const { callbackTimeout, guards } = EVENTS[group.event];
    if (hook.handler.type !== 'callback' || run.reply.kind !== 'timed-out' || callbackTimeout === 'open')
      return undefined;
    if (hook.onFailure === 'block') return undefined;
    const crashes = callbackTimeout === 'crash';
    return {
      message: `The callback timed out, which on ${group.event} ${crashes ? 'crashes the session' : `stops ${guards?.what}`}, and loses other hooks' later answers.`,
      cure: 'Raise `timeout`. If the hook only observes, return `{ async: true }` and finish in the background.',
      quirk: crashes ? 'batch-timeout-crashes' : 'callback-timeout-blocks',
    };
  },
};

const throwPasses: Rule = {
  id: 'throw-fails-open',
  severity: 'warning',
  quirk: 'throw-passes',
  inRun: ({ group, hook, run: { reply } }) =>
    reply.kind === 'threw' &&
    hook.handler.type === 'callback' &&
    hook.onFailure !== 'block' &&
    EVENTS[group.event].guards !== undefined && {
      message: `The callback threw, which counts as no answer, so it does not stop ${EVENTS[group.event].guards?.what}.`,
      cure: EVENTS[group.event].onFailure
        ? `Return a refusal instead of throwing, or ${CLOSE_IT}.`
        : 'Catch the error and return a refusal.',
      location: reply.error.location,
    },
};

/** The rules that name a cause for which a hook cannot start. */
const CAUSES = [...COMMAND_LINE_RULES, ...HANDLER_RULES];

const unreachable: Rule = {
  id: 'unreachable-fails-open',
  severity: 'warning',
  inRun(sighting, project) {
    const { group, hook, run } = sighting;
    const { guards, onFailure, block } = EVENTS[group.event];
    const isRemote = hook.handler.type === 'http' || hook.handler.type === 'mcp_tool';
    const kinds = isRemote ? ['not-started', 'threw', 'exit-code'] : ['not-started'];
    if (!run.failure || !kinds.includes(run.failure.kind)) return undefined;
    if (block !== 'blocks' || !onFailure || hook.onFailure === 'block') return undefined;
    return (
      !CAUSES.some((rule) => rule.inHook?.(sighting, project)) && {
        message: `The hook gave no answer, which does not stop ${guards?.what}. ${run.failure.message}`,
        cure: `Mend that, and ${CLOSE_IT}.`,
      }
    );
  },
};

const missingFileBlocks: Rule = {
  id: 'missing-file-blocks',
  severity: 'error',
  inRun: ({ run: { reply, tone }, group }) =>
    reply.kind === 'exited' &&
    reply.exitCode === 2 &&
    tone === 'block' &&
    EVENTS[group.event].block === 'blocks' &&
    /^[\w/.-]+: .*(No such file|can(no|')t open|could not open)/im.test(reply.stderr) && {
      message:
        'A program exited with code 2 over a missing file. The runtime takes that for a refusal, so harmless calls are blocked too.',
      cure: 'Restore the file, or test for it before starting the program.',
    },
};

const missingFileUnblocks = whenCited('block-read-as-missing-script', 'error', ['missing-file-unblocks-stop'], () => ({
  message: 'The hook exited with code 2, but "No such file" in its stderr makes the runtime drop the block.',
  cure: 'Reword the message, or print `{ "decision": "block", "reason": "…" }` instead.',
}));

export const FAILURE_RULES = [
  timeoutPasses,
  timeoutBlocks,
  throwPasses,
  unreachable,
  missingFileBlocks,
  missingFileUnblocks,
];
