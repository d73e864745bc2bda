// Gates that keep an agent from stopping.
import type { Rule, Site } from '../rule';
import { refuses } from '../source';
import { whenCited } from './common';

const isStop = ({ group }: Site) => group.event === 'Stop' || group.event === 'SubagentStop';
const STOP_CURE = "Let the agent stop when the input's `stop_hook_active` is true.";

/** Code that counts its own rounds loops on purpose, and has a way out. */
const HAS_WAY_OUT = /stop_hook_active|max_?(iterations|retries|attempts|blocks|nudges|loops|rounds)/i;

const stopLoop: Rule = {
  id: 'stop-loop',
  severity: 'warning',
  inHook: (site) =>
    isStop(site) &&
    site.source.complete &&
    (refuses(site.source) || site.source.code.includes('additionalContext')) &&
    !HAS_WAY_OUT.test(site.source.fileCode) && {
      message:
        'This hook never looks at `stop_hook_active`, so it can block stop after stop, until the runtime ends the turn.',
      cure: STOP_CURE,
    },
  inRun: (sighting) =>
    isStop(sighting) &&
    sighting.phase.input.stop_hook_active === true &&
    sighting.effects.some(({ fate, part }) => fate === 'decides' && part !== 'continue: false') &&
    !HAS_WAY_OUT.test(sighting.source.fileCode) && {
      message: 'This hook blocked a stop that had been blocked before, so the agent may go round in circles.',
      cure: STOP_CURE,
    },
};

const overruled = whenCited('stop-loop-limit', 'error', ['stop-loop-limit'], ({ reason }) => ({
  message: `${reason}, so it overruled this gate, and the agent stopped with the gate's condition unmet.`,
  cure: `${STOP_CURE} If the loop is meant, raise \`CLAUDE_CODE_STOP_HOOK_BLOCK_CAP\`.`,
}));

export const STOP_RULES = [stopLoop, overruled];
