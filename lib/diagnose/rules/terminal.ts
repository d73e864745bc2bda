// Settings hooks serve both surfaces. These are the ones that come to another verdict in the terminal.
import { combine } from '../../engine/combine';
import { readReply } from '../../engine/read/read-reply';
import { testMatcher } from '../../engine/select/matcher';
import { hookPhases } from '../../engine/trace';
import { code } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import type { HookEvent } from '../../protocol/names';
import type { QuirkId } from '../../protocol/quirks';
import { surfaceRow } from '../../protocol/surfaces';
import type { Finding, Project, Rule, Sighting, Site } from '../rule';

interface Difference extends Finding {
  quirk: QuirkId;
  /** How the answer looks in a hook's code. */
  written: RegExp;
  /** The terminal does what the hook means, so a case that is meant for the terminal has no mistake. */
  isSoundThere?: boolean;
}

const decision = (value: string) => new RegExp(`\\bpermissionDecision\\\\?["']?\\s*:\\s*\\\\?["']${value}\\b`);

const DIFFERENCES: Partial<Record<HookEvent, Difference>> = {
  PreToolUse: {
    quirk: 'terminal-ignores-defer',
    written: decision('defer'),
    message:
      'The terminal ignores `defer`: the call goes on to the rules, and runs if they allow it. Only an SDK session or `claude -p` defers it.',
    cure: 'Answer `ask` or `deny`, which hold in both. To say nothing about a call, print nothing.',
  },
  SessionStart: {
    quirk: 'terminal-ignores-first-message',
    written: /\binitialUserMessage\\?["']?\s*:/,
    message: 'The terminal ignores `initialUserMessage`. Only an SDK session or `claude -p` starts a turn with it.',
    cure: 'Give the text as `additionalContext`, which Claude reads with the first prompt in both.',
  },
  PreModelSwitch: {
    quirk: 'terminal-asks-before-switch',
    written: decision('ask'),
    isSoundThere: true,
    message:
      'In the terminal `ask` lets the user confirm the switch. An SDK session has nobody to ask, and refuses it.',
    cure: 'Answer `deny` to refuse in both, or set `surface: terminal` if the hook is meant for the terminal.',
  },
};

function differenceOf({ group }: Site, { trace }: Project): Difference | undefined {
  const difference = DIFFERENCES[group.event];
  const isMoot = group.origin.source === 'sdk' || (difference?.isSoundThere && trace.surface === 'terminal');
  return isMoot ? undefined : difference;
}

const findingOf = ({ message, cure, quirk }: Difference): Finding => ({ message, cure, quirk });

function inHook(site: Site, project: Project) {
  const difference = differenceOf(site, project);
  const found = difference && !difference.isSoundThere && site.source.find(difference.written);
  return found && { ...findingOf(difference), location: found.location };
}

/** The engine says what the terminal makes of the answer. */
function inRun(sighting: Sighting, project: Project) {
  const { run, phase } = sighting;
  const difference = differenceOf(sighting, project);
  if (!difference || !run.output?.hookSpecificOutput || run.background) return undefined;
  const { event, input } = phase;
  const context = { event, input, files: project.files, surface: 'terminal', forked: 'agent_id' in input } as const;
  const { ledger } = combine(context, [readReply(run, event)]);
  const differs = ledger.effects().some(({ quirk }) => quirk === difference.quirk);
  return differs && { ...findingOf(difference), location: sighting.source.find(difference.written)?.location };
}

/** A whole session ends with another `reason` on each surface. */
function inSteps({ trace, groups }: Project): Finding[] {
  const last = trace.steps.at(-1);
  if (!last || 'event' in last.step || trace.surface === 'terminal') return [];
  if (!hookPhases(last).some(({ event }) => event === 'SessionEnd')) return [];
  const [here, there] = [surfaceRow('sdk').exitReason, surfaceRow('terminal').exitReason];
  return groups.flatMap(({ id, event, matcher, origin }) => {
    const fits = (reason: string) => testMatcher(matcher, reason, EVENTS[event]).matched;
    if (event !== 'SessionEnd' || origin.source === 'sdk' || fits(here) === fits(there)) return [];
    return {
      message: `An SDK session ends with the reason ${code(here)}, and \`/exit\` in the terminal with ${code(there)}. This matcher fits only one of them.`,
      cure: `Write ${code(`${here}|${there}`)} to run on both.`,
      groupId: id,
      location: origin.location,
    };
  });
}

export const TERMINAL_RULES: Rule[] = [{ id: 'differs-in-terminal', severity: 'warning', inHook, inRun, inSteps }];
