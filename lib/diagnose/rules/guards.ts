// Guards that let through what they mean to refuse, or approve more than they mean to.
import type { HookRun } from '../../engine/trace';
import { EVENTS } from '../../protocol/events';
import { isObject } from '../../protocol/json';
import { replacement } from '../quick-fix';
import { type Exit, exitsOf } from '../reading/exits';
import { soundsLikeOwnTrouble, soundsLikeRefusal } from '../reading/wording';
import type { Rule, Site } from '../rule';
import { refuses } from '../source';
import { quoted, streamsOf } from './common';
import { andFailClosed } from './cures';
import { troubleOf } from './failures';

const canBlock = ({ group, hook }: Site) => EVENTS[group.event].block === 'blocks' && hook.onFailure !== 'block';
const exitMessage = (exitCode: number | null | undefined, { group }: Site) =>
  `Exit code ${exitCode} is a failure, not a refusal: it does not stop ${EVENTS[group.event].guards?.what}, and Claude is not told.`;

const exitCure = (site: Site) => andFailClosed('Exit with code 2 to block.', site);

/** Tests of what the hook itself needs, and handlers of its own errors. There 1 is the right code. */
const PRECONDITION =
  /\b(catch|except|command -v|which|hash|type|trap|argv|onerror)\b|\.on\(['"]error|\$#|\b(cd|pushd|source|mkdir|mktemp)\b[^&|;]*\|\||(^|\s)\. \S+ *\|\||\[ (! )?-[zxr] |\bexists(Sync)?\(|\[ (! )?-[fde] |\bdef (die|fatal|usage)|\b(die|fatal|usage)\(\)/;
const MEANT_TO_PASS = /\bwarn|non-?blocking|⚠/i;

function isRefusal({ body, condition }: Exit, { source }: Site): boolean {
  // Valid JSON counts whatever the exit code.
  if (refuses({ code: body }) && /decision/i.test(body)) return false;
  if (soundsLikeRefusal(body)) return !soundsLikeOwnTrouble(body) || /\bblock/i.test(body);
  if (PRECONDITION.test(condition) || soundsLikeOwnTrouble(body)) return false;
  return source.complete && !(refuses(source) && MEANT_TO_PASS.test(body));
}

const exitOne: Rule = {
  id: 'exit-1',
  severity: 'error',
  quirk: 'exit-1-passes',
  inHook(site, { files }) {
    if (site.hook.handler.type !== 'command' || !canBlock(site)) return undefined;
    const isGuard = site.group.event === 'PreToolUse';
    const exits = site.source.passages.flatMap((passage) => exitsOf(passage, 1));
    return exits
      .filter((exit) => isRefusal(exit, site))
      .map(({ passage, offset, written, body }) => {
        const isSure = isGuard && (soundsLikeRefusal(body) || !MEANT_TO_PASS.test(body));
        const location = passage.locate(offset);
        const change = { find: written, replace: written.replace('1', '2'), title: 'Exit with code 2' };
        return {
          message: exitMessage(1, site),
          cure: isSure
            ? exitCure(site)
            : 'If it is meant to block, exit with code 2. To warn the user, print `{ "systemMessage": "…" }`.',
          location,
          severity: isSure ? 'error' : 'warning',
          quickFix: isSure ? replacement(files, location, change) : undefined,
        };
      });
  },
  inRun(sighting) {
    const { exitCode, stdout, stderr } = streamsOf(sighting);
    const hasFailed = sighting.effects.some((effect) => effect.quirk === 'exit-1-passes');
    if (!canBlock(sighting) || !hasFailed || troubleOf(sighting)) return undefined;
    const said = stderr || stdout;
    if (refuses(sighting.source) && MEANT_TO_PASS.test(said) && !soundsLikeRefusal(said)) return undefined;
    return {
      message: `${exitMessage(exitCode, sighting)}${said && ` The hook said ${quoted(said)}.`}`,
      cure: exitCure(sighting),
    };
  },
};

/** Whether `allow` is what is left once the code has not refused, and not the answer to a test of its own. */
function endsInAllow(text: string): boolean {
  const [, before = '', after = ''] = /^(.*)["']allow\\?["'](.*)$/s.exec(text) ?? [];
  const sinceRefusal = before.split(/\bexit[ (]2\b|["']deny\\?["']/);
  if (sinceRefusal.length < 2) return false;
  const isTested = /\b(if|elif|case)\b|;;|&&|\|\|/.test(
    sinceRefusal
      .at(-1)
      ?.split(/\besac\b/)
      .at(-1) ?? '',
  );
  return !isTested && !/\breturn\b|["'](deny|ask)\\?["']/.test(after);
}

function onlyAllows({ output, failure, background }: HookRun): boolean {
  const specific = isObject(output?.hookSpecificOutput) ? output.hookSpecificOutput : {};
  const decision = specific.permissionDecision ?? (output?.decision === 'approve' ? 'allow' : undefined);
  return decision === 'allow' && output?.decision !== 'block' && !specific.updatedInput && !failure && !background;
}

const allowByDefault: Rule = {
  id: 'allow-by-default',
  severity: 'warning',
  inRun: (sighting) =>
    sighting.group.event === 'PreToolUse' &&
    onlyAllows(sighting.run) &&
    endsInAllow(sighting.source.code) && {
      message:
        'This guard answers `allow` for all that it does not refuse, so the user is never asked about those calls.',
      cure: 'Answer nothing (`{}`, or exit 0 without output), and the usual permissions decide.',
      location: sighting.source.find(/["']allow\\?["']/)?.location,
    },
};

const swallowed: Rule = {
  id: 'refusal-swallowed',
  severity: 'error',
  inHook(site) {
    const [script, line] = site.source.passages;
    const [ending] = /(\|\||;) *(true|:|exit 0) *$/.exec(line?.code ?? '') ?? [];
    if (
      !script ||
      !ending ||
      site.group.event !== 'PreToolUse' ||
      /\$\?/.test(line?.code ?? '') ||
      /decision/i.test(script.code)
    )
      return undefined;
    return (
      exitsOf(script, 2).some(({ body }) => soundsLikeRefusal(body)) && {
        message: `The script refuses with exit code 2, but ${quoted(ending)} turns that into 0, so nothing is blocked.`,
        cure: 'Remove it, so that exit code 2 reaches the runtime.',
      }
    );
  },
};

export const GUARD_RULES = [exitOne, swallowed, allowByDefault];
