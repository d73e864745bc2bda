// Timeouts that are not what their authors meant, and what happens when one expires.
import { duration } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import { NEARBY, replacement } from '../quick-fix';
import type { Rule, Site } from '../rule';
import { whenCited } from './common';
import { andFailClosed } from './cures';

const HOUR_S = 3600;
const WAITS =
  /\b(wait|poll|await_)\w*[ _-]?(for|until)|\b(approver|approval|telegram|slack|phone|human)\b|\/dev\/tty\b.*\bread\b|\bread\b.*\/dev\/tty/i;

/** A hook that waits for a person, or sets itself a limit of about that many seconds, may well mean hours. */
function mayWaitThatLong({ group, hook: { timeout = 0, handler }, source }: Site): boolean {
  if (/^(PermissionRequest|Elicitation)$/.test(group.event) || /AskUserQuestion|ExitPlanMode/.test(group.matcher ?? ''))
    return true;
  if (handler.type === 'command' && handler.asyncRewake) return true;
  const limits = [...source.code.matchAll(/(?:sleep|--max-time|timeout|read -t|_S(?:ECONDS|ECS)?) ?[ =(] ?(\d+)\b/g)];
  const isSeconds = source.passages[0]?.language !== 'javascript';
  const hasOwnLimit = isSeconds && limits.some(([, limit]) => Number(limit) > timeout / 2 && Number(limit) <= timeout);
  return timeout <= 24 * HOUR_S && (hasOwnLimit || WAITS.test(source.code));
}

const milliseconds: Rule = {
  id: 'timeout-in-milliseconds',
  severity: 'warning',
  inHook(site, { files }) {
    const { group, hook } = site;
    const { timeout = 0, handler, origin } = hook;
    // Milliseconds are written in whole or half seconds. 1800, 3700 and 86400 are seconds.
    if (timeout < 1000 || timeout % 500 !== 0 || mayWaitThatLong(site)) return undefined;
    const wait = timeout < 2 * HOUR_S ? `${Math.round(timeout / 60)} minutes` : `${Math.round(timeout / HOUR_S)} hours`;
    const near = handler.type === 'callback' ? group.origin.location : origin.location;
    const find = new RegExp(`(timeout["']?\\s*[:=]\\s*)${[...String(timeout)].join('_?')}\\b`);
    const quickFix = replacement(files, near, {
      find,
      replace: `$01${timeout / 1000}`,
      title: 'Use seconds',
      distances: NEARBY,
    });
    return {
      message: `\`timeout\` is in seconds, so ${timeout} lets a stuck hook hold the session for ${wait}.`,
      cure: `Write \`${timeout / 1000}\` if you meant milliseconds.`,
      location: quickFix ? { file: quickFix.file, line: quickFix.line } : near,
      quickFix,
    };
  },
};

const timeoutPasses = whenCited('timeout-fails-open', 'warning', ['command-timeout-passes'], (_, sighting) => {
  const { group, run } = sighting;
  return {
    message: `The hook did not answer in ${duration(run.deadlineMs - run.startMs)}, which does not stop ${EVENTS[group.event].guards?.what}.`,
    cure: andFailClosed('Raise `timeout`.', sighting),
  };
});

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

const BUDGET = 'CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS';
const DETACH = 'hand the work to a detached process and exit at once';

function sessionEndCure({ hook }: Site): string {
  return hook.origin.source === 'plugin'
    ? `A plugin's \`timeout\` does not raise that limit. Have users set \`${BUDGET}\`, or ${DETACH}.`
    : `Give the hook a \`timeout\` of up to 60, or ${DETACH}.`;
}

const sessionEnd: Rule = {
  id: 'session-end-cut-short',
  severity: 'warning',
  prefersRun: true,
  inHook(site, { sites, config }) {
    const { timeout = 0, origin, handler } = site.hook;
    if (site.group.event !== 'SessionEnd' || origin.source !== 'plugin' || BUDGET in config.env) return undefined;
    const others = sites.filter(({ group, hook }) => group.event === 'SessionEnd' && hook.origin.source !== 'plugin');
    const budget = Math.max(EVENTS.SessionEnd.timeoutS, ...others.map(({ hook }) => hook.timeout ?? 0));
    return (
      timeout > budget &&
      !(handler.type === 'command' && handler.async) && {
        message: `This hook asks for ${timeout} s, but SessionEnd ends a plugin's hooks after ${budget} s.`,
        cure: sessionEndCure(site),
      }
    );
  },
  inRun: (sighting) =>
    sighting.group.event === 'SessionEnd' &&
    sighting.run.reply.kind === 'timed-out' && {
      severity: 'error',
      message: `SessionEnd ended this hook after ${duration(sighting.run.deadlineMs - sighting.run.startMs)}, before it had finished.`,
      cure: sessionEndCure(sighting),
    },
};

export const TIMEOUT_RULES = [milliseconds, timeoutPasses, timeoutBlocks, sessionEnd];
