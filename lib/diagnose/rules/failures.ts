// Hooks that failed, where the failure does something else than their authors expect.
import { mistakeOf } from '../../engine/trace-python';
import { EVENTS } from '../../protocol/events';
import { crashOf, isOwnCrash, MISSING_FILE } from '../reading/crash';
import { soundsLikeOwnTrouble } from '../reading/wording';
import type { Rule, Sighting, Site } from '../rule';
import { shellLine } from './command-lines';
import { quoted, streamsOf, whenCited } from './common';
import { andFailClosed } from './cures';

const throwPasses: Rule = {
  id: 'throw-fails-open',
  severity: 'warning',
  quirk: 'throw-passes',
  inRun(sighting) {
    const { group, hook, run } = sighting;
    const { guards } = EVENTS[group.event];
    if (run.reply.kind !== 'threw' || hook.handler.type !== 'callback' || hook.onFailure === 'block' || !guards)
      return undefined;
    // The rules for Python name these.
    if (mistakeOf(run.reply.error)) return undefined;
    return {
      message: `The callback threw, which counts as no answer, so it does not stop ${guards.what}.`,
      cure: andFailClosed('Catch the error and return a refusal.', sighting),
      location: run.reply.error.location,
    };
  },
};

const unreachable: Rule = {
  id: 'unreachable-fails-open',
  severity: 'warning',
  isSymptom: true,
  inRun(sighting) {
    const { group, hook, run } = sighting;
    const { guards, onFailure, block } = EVENTS[group.event];
    const isRemote = hook.handler.type === 'http' || hook.handler.type === 'mcp_tool';
    const kinds = isRemote ? ['not-started', 'threw', 'exit-code'] : ['not-started'];
    if (!run.failure || !kinds.includes(run.failure.kind)) return undefined;
    if (block !== 'blocks' || !onFailure || hook.onFailure === 'block') return undefined;
    return {
      message: `The hook gave no answer, which does not stop ${guards?.what}. ${run.failure.message}`,
      cure: andFailClosed('Mend that.', sighting),
    };
  },
};

/** Why a command gave up, where its stderr shows that it did not mean to refuse. */
export function troubleOf(sighting: Sighting): string | undefined {
  const { stdout, stderr } = streamsOf(sighting);
  const text = stderr || stdout;
  return crashOf(stderr) ?? (soundsLikeOwnTrouble(text) ? text : undefined);
}

const crashPasses: Rule = {
  id: 'crash-fails-open',
  severity: 'warning',
  quirk: 'exit-1-passes',
  isSymptom: true,
  inRun(sighting) {
    const { guards, block } = EVENTS[sighting.group.event];
    const hasFailed = sighting.effects.some(({ quirk }) => quirk === 'exit-1-passes');
    const trouble = hasFailed && block === 'blocks' && troubleOf(sighting);
    if (!trouble) return undefined;
    return {
      message: `The hook failed before it had judged anything, which does not stop ${guards?.what}: ${quoted(trouble)}.`,
      cure: andFailClosed('Mend that.', sighting),
    };
  },
};

/** The error of a program whose exit code 2 the runtime took for the hook's answer. */
function crashTakenForBlock(sighting: Sighting): string | undefined {
  const { exitCode, stderr } = streamsOf(sighting);
  const isHeard = EVENTS[sighting.group.event].block !== 'ignored' && !sighting.run.failure;
  const crash = exitCode === 2 && isHeard ? crashOf(stderr) : undefined;
  return crash && isOwnCrash(crash, stderr, sighting.source) ? crash : undefined;
}

function takenFor({ group }: Site): string {
  return EVENTS[group.event].block === 'feedback'
    ? 'The runtime hands that to Claude as if the hook had found a fault in its work.'
    : 'The runtime takes that for a refusal, so it blocks what is harmless too.';
}

const missingFileBlocks: Rule = {
  id: 'missing-file-blocks',
  severity: 'error',
  inRun(sighting) {
    const crash = crashTakenForBlock(sighting);
    if (!crash || !MISSING_FILE.test(crash)) return undefined;
    return {
      message: `A program exited with code 2 over a missing file: ${quoted(crash)}. ${takenFor(sighting)}`,
      cure: 'Restore the file, or test for it before starting the program.',
    };
  },
};

const crashBlocks: Rule = {
  id: 'crash-blocks',
  severity: 'error',
  prefersRun: true,
  inHook: (site) =>
    shellLine(site.hook) !== '' &&
    EVENTS[site.group.event].block !== 'ignored' &&
    /unterminated (single|double) quote/i.test(site.source.passages.at(-1)?.shell.error ?? '') && {
      message: `A quote in this command is never closed, so the shell exits with code 2. ${takenFor(site)}`,
      cure: 'Close the quote.',
    },
  inRun(sighting) {
    const crash = crashTakenForBlock(sighting);
    if (!crash || MISSING_FILE.test(crash)) return undefined;
    return {
      message: `The hook did not refuse, but crashed with exit code 2: ${quoted(crash)}. ${takenFor(sighting)}`,
      cure: 'Mend that error. Keep exit code 2 for refusals.',
    };
  },
};

const missingFileUnblocks = whenCited(
  'block-read-as-missing-script',
  'error',
  ['missing-file-unblocks-stop'],
  // Where the script really is missing, the runtime is right.
  (_, { source: { script } }) =>
    !(script && script.text === undefined) && {
      message: 'The hook exited with code 2, but "No such file" in its stderr makes the runtime drop the block.',
      cure: 'Reword the message, or print `{ "decision": "block", "reason": "…" }` instead.',
    },
);

export const FAILURE_RULES = [
  throwPasses,
  unreachable,
  crashPasses,
  missingFileBlocks,
  crashBlocks,
  missingFileUnblocks,
];
