// Refusals whose reason does not reach its reader.
import { EVENTS } from '../../protocol/events';
import { isObject } from '../../protocol/json';
import { exitsOf } from '../reading/exits';
import { isProse, printsBefore, printsOf, wordsOf } from '../reading/prints';
import { soundsLikeAdvice, soundsLikeComplaint, soundsLikeProgress } from '../reading/wording';
import type { Finding, Rule, Sighting, Site } from '../rule';
import { quoted, streamsOf } from './common';

/** Who reads the reason of a block on the hook's event. */
function readerOf({ group, hook: { handler } }: Site): string | undefined {
  if (handler.type === 'command' && (handler.async || handler.asyncRewake)) return undefined;
  const [reader] = EVENTS[group.event].reason?.to ?? [];
  return reader && (reader === 'model' ? 'Claude' : 'the user');
}

function reasonField({ group: { event } }: Site): string {
  if (event === 'PermissionRequest') return '`message` inside `decision`';
  return event === 'PreToolUse'
    ? '`permissionDecisionReason`, beside `permissionDecision`'
    : '`reason`, beside `decision`';
}

const TO_STDERR = { shell: '`>&2`', python: '`file=sys.stderr`', javascript: '`console.error`', other: '`>&2`' };

function onStdout(site: Site, text: string): Finding {
  return {
    message: `With exit code 2 only stderr is the reason, so ${readerOf(site)} never reads ${quoted(text)}.`,
    cure: `Print it to stderr, with ${TO_STDERR[site.source.passages[0]?.language ?? 'other']}.`,
  };
}

const hasExitReason = (site: Site) => readerOf(site) && site.group.event !== 'PermissionRequest';

const reasonOnStdout: Rule = {
  id: 'reason-on-stdout',
  severity: 'warning',
  prefersRun: true,
  inHook(site) {
    const [passage] = site.source.passages;
    if (!passage || site.hook.handler.type !== 'command' || !hasExitReason(site)) return undefined;
    if (!passage.inline && />&2/.test(site.hook.signature)) return undefined;
    const exits = exitsOf(passage, 2);
    const prints = exits.length > 0 ? printsOf(passage) : [];
    for (const exit of exits) {
      const before = printsBefore(exit, prints);
      const lost = before.find((print) => isProse(print) && !soundsLikeProgress(print.text));
      if (lost && before.every(({ stream }) => stream === 'stdout'))
        return { ...onStdout(site, wordsOf(before)), location: passage.locate(lost.offset) };
    }
    return undefined;
  },
  inRun(sighting) {
    const { exitCode, stdout, stderr } = streamsOf(sighting);
    if (exitCode !== 2 || !stdout || stdout.startsWith('{') || !hasExitReason(sighting)) return undefined;
    const isSaidAnyway = stderr && (stderr.includes(stdout) || soundsLikeProgress(stdout));
    return !isSaidAnyway && onStdout(sighting, stdout);
  },
};

const textOf = (value: unknown) => (typeof value === 'string' ? value.trim() : '');

/** Whether a run refused, and the reason that it gave where the runtime looks for one. */
function refusalOf(sighting: Sighting): { reason: string } | undefined {
  const { output = {} } = sighting.run;
  const specific = isObject(output.hookSpecificOutput) ? output.hookSpecificOutput : {};
  const { exitCode, stderr } = streamsOf(sighting);
  if (sighting.run.failure || !readerOf(sighting)) return undefined;
  if (sighting.group.event === 'PermissionRequest') {
    const { decision } = specific;
    return isObject(decision) && decision.behavior === 'deny' ? { reason: textOf(decision.message) } : undefined;
  }
  if (specific.permissionDecision === 'deny' || output.decision === 'block') {
    const isLost = sighting.effects.some(({ quirk }) => quirk === 'file-tools-lose-reason');
    return { reason: isLost ? '' : textOf(specific.permissionDecisionReason) || textOf(output.reason) };
  }
  return exitCode === 2 ? { reason: stderr } : undefined;
}

const inStopReason: Rule = {
  id: 'reason-in-stop-reason',
  severity: 'warning',
  inRun(sighting) {
    const { output = {} } = sighting.run;
    const text = textOf(output.stopReason);
    if (!text) return undefined;
    const refusal = refusalOf(sighting);
    const location = sighting.source.find(/\bstopReason\b/)?.location;
    const lost = (why: string, cure: string) => ({ message: `${why} ${quoted(text)}.`, cure, location });
    if (output.continue !== false) {
      if (refusal?.reason) return undefined;
      const cure = refusal
        ? `Put it in ${reasonField(sighting)}.`
        : `To refuse, give a decision and put the text in ${reasonField(sighting)}.`;
      return lost('`stopReason` counts only beside `continue: false`, so nobody reads', cure);
    }
    if (refusal && !refusal.reason && readerOf(sighting) === 'Claude')
      return lost(
        '`stopReason` is for the user, so the refusal reaches Claude without',
        `Put it in ${reasonField(sighting)} too.`,
      );
    if (
      refusal ||
      EVENTS[sighting.group.event].halt !== 'releases' ||
      !(soundsLikeAdvice(text) || soundsLikeComplaint(text))
    )
      return undefined;
    return lost(
      '`continue: false` lets the agent stop, and `stopReason` is for the user, so Claude never reads',
      'To keep the agent going, answer `{ "decision": "block", "reason": "…" }` instead.',
    );
  },
};

/** Text of the same run that was probably meant as the reason, and where it stands. */
function strayReason(sighting: Sighting): [string, string] | undefined {
  const { output = {} } = sighting.run;
  const specific = isObject(output.hookSpecificOutput) ? output.hookSpecificOutput : {};
  const { stdout, stderr, exitCode } = streamsOf(sighting);
  const places: [string, string][] = [
    ['in `systemMessage`, which only the user sees', textOf(output.systemMessage)],
    ['in the top-level `reason`', textOf(output.reason)],
    ['in `permissionDecisionReason`', textOf(specific.permissionDecisionReason)],
    ['on stderr', stderr],
    ['on stdout', exitCode === 2 && !output.decision && !specific.permissionDecision ? stdout : ''],
  ];
  return places.find(([, text]) => text);
}

const exitCure = ({ hook }: Site) =>
  /2> *\/dev\/null *$/.test(hook.signature)
    ? 'Remove `2>/dev/null` from the command: stderr is the reason.'
    : 'Print the reason to stderr before exiting with code 2.';

const withoutReason: Rule = {
  id: 'denial-without-reason',
  severity: 'warning',
  isSymptom: true,
  inRun(sighting, project) {
    const { run, effects, hook } = sighting;
    if (refusalOf(sighting)?.reason !== '' || 'prompt' in hook.handler) return undefined;
    const isExplained =
      [reasonOnStdout, inStopReason].some((rule) => rule.inRun?.(sighting, project)) ||
      effects.some(({ quirk, part }) => quirk === 'misplaced-field-ignored' && !part.includes('ecision'));
    if (isExplained || effects.some(({ part, fate }) => part === 'additionalContext' && fate === 'applied'))
      return undefined;
    const [place, text] = strayReason(sighting) ?? [];
    const byExit = streamsOf(sighting).exitCode === 2 && !/"(deny|block)"/.test(JSON.stringify(run.output ?? {}));
    return {
      message: `The hook refuses without a reason, so ${readerOf(sighting)} is not told why.${text ? ` ${quoted(text)} stands ${place}.` : ''}`,
      cure: byExit ? exitCure(sighting) : `Give one in ${reasonField(sighting)}.`,
    };
  },
};

export const REASON_RULES = [reasonOnStdout, inStopReason, withoutReason];
