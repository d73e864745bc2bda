// Valid answers that the event, or another hook, keeps from taking effect.
import { EVENTS } from '../../protocol/events';
import type { Rule } from '../rule';
import { quoted, whenCited } from './common';

const haltLetsToolRun = whenCited('halt-lets-tool-run', 'error', ['halt-lets-tool-run'], (_, { source, run }) => ({
  message: `\`continue: false\` does not stop the tool. It runs, and only then does the turn end.${
    run.output?.stopReason
      ? ` Until the next prompt Claude does not read ${quoted(String(run.output.stopReason))}.`
      : ''
  }`,
  cure: 'Also answer `permissionDecision: "deny"`, with a `permissionDecisionReason`.',
  location: source.find(/\bcontinue\\?["']?\s*:/)?.location,
}));

const haltReleases: Rule = {
  id: 'halt-releases-block',
  severity: 'warning',
  quirk: 'halt-releases-block',
  inRun: ({ group, phase, run }) =>
    EVENTS[group.event].halt === 'releases' &&
    run.output?.continue === false &&
    phase.runs.some((other) => other.tone === 'block') && {
      message: `On ${group.event}, \`continue: false\` outranks every block, so the agent stops after all.`,
      cure: 'Remove `continue: false`. To keep the agent going, `decision: "block"` is enough.',
    },
};

const haltIgnored: Rule = {
  id: 'halt-ignored',
  severity: 'warning',
  inRun: ({ group: { event }, run }) =>
    EVENTS[event].halt === 'ignored' &&
    run.output?.continue === false &&
    run.tone !== 'block' && {
      message: `${event} ignores \`continue: false\`, so the session goes on.`,
      cure: EVENTS[event].guards ? 'Refuse in the way that this event takes: see its page under Events.' : 'Remove it.',
    },
};

const partialRewrite = whenCited('partial-rewrite', 'error', ['rewrite-replaces-input'], (_, { source }) => ({
  message: '`updatedInput` replaces the whole input. The tool rejects this one, so the call is blocked.',
  cure: 'Start from the old input: `updatedInput: { ...input.tool_input, file_path }`.',
  location: source.find(/\bupdatedInput\b/)?.location,
}));

const deferredRewrite = whenCited('rewrite-with-defer', 'warning', ['defer-drops-rewrite'], () => ({
  message: 'A deferred call keeps its own input, so `updatedInput` is ignored.',
  cure: 'Rewrite the input when the call is resumed, with `allow` or `ask`.',
}));

const lostRewrite = whenCited(
  'rewrite-lost',
  'warning',
  ['last-rewrite-wins', 'rewrite-lost-after-ask', 'decided-rewrite-wins'],
  ({ fate }) =>
    (fate === 'overruled' || fate === 'dropped') && {
      message:
        "This hook's rewrite is lost to another hook's answer. Which of them wins depends on which finishes first.",
      cure: 'Make all changes, and any question, in one hook.',
    },
);

const lateDenial = whenCited(
  'denial-too-late',
  'error',
  ['first-decision-wins', 'can-use-tool-races'],
  (_, { run, step, phase }) => {
    const call = phase.call === undefined ? step : step.batch?.[phase.call];
    return (
      run.tone === 'block' &&
      call?.outcome === 'proceeded' && {
        message:
          'On PermissionRequest the first decision wins, so an `allow` from another hook or `canUseTool` beat this denial.',
        cure: 'Deny on PreToolUse, where a denial always wins.',
      }
    );
  },
);

const cannotBlock: Rule = {
  id: 'event-cannot-block',
  severity: 'warning',
  inRun: ({ group: { event }, run, phase }) =>
    EVENTS[event].block === 'ignored' &&
    event !== 'PermissionRequest' &&
    run.tone === 'block' &&
    phase.tone !== 'block' && {
      message: `No answer blocks ${event}, so this refusal changes nothing.`,
      cure: 'Refuse on an earlier event, such as PreToolUse or UserPromptSubmit.',
    },
};

const outputMustFit = whenCited('output-does-not-fit', 'error', ['output-must-fit'], () => ({
  message:
    "`updatedToolOutput` lacks the shape of the tool's own output, so it is dropped and Claude reads the original.",
  cure: 'Start from the old output: `{ ...input.tool_response, stdout }`.',
}));

const callbackFillsForm = whenCited('callback-cannot-fill-form', 'error', ['callbacks-cannot-fill-forms'], () => ({
  message: "The runtime ignores a callback's `action` and `content`.",
  cure: 'Answer the form from a `command` hook in a settings file.',
}));

const worktreeWithoutPath: Rule = {
  id: 'worktree-needs-path',
  severity: 'error',
  quirk: 'worktree-needs-path',
  inRun: ({ step, run }) =>
    step.verdict.quirk === 'worktree-needs-path' &&
    run.reply.kind === 'returned' &&
    !run.output?.hookSpecificOutput && {
      message: 'A WorktreeCreate hook replaces git, so with one that only watches no worktree is made.',
      cure: 'Make the folder and return its `worktreePath`, or remove the hook.',
    },
};

export const COMBINING_RULES = [
  haltLetsToolRun,
  haltReleases,
  haltIgnored,
  partialRewrite,
  deferredRewrite,
  lostRewrite,
  lateDenial,
  cannotBlock,
  outputMustFit,
  callbackFillsForm,
  worktreeWithoutPath,
];
