// Gates that keep an agent from stopping.
import type { Rule, Site } from '../rule';
import { refuses } from '../source';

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
    refuses(site.source) &&
    !HAS_WAY_OUT.test(site.source.fileCode) && {
      message:
        'This hook never looks at `stop_hook_active`, so it can block stop after stop, until the runtime ends the turn.',
      cure: STOP_CURE,
    },
  inRun: (sighting) =>
    isStop(sighting) &&
    sighting.phase.input.stop_hook_active === true &&
    sighting.run.tone === 'block' &&
    !HAS_WAY_OUT.test(sighting.source.fileCode) && {
      message: 'This hook blocked a stop that had been blocked before, so the agent may go round in circles.',
      cure: STOP_CURE,
    },
};

export const STOP_RULES = [stopLoop];
