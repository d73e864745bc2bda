// Advice that several rules give.
import { EVENTS } from '../../protocol/events';
import { FEATURES, type FeatureId, ON_FAILURE_FEATURES } from '../../protocol/features';
import type { Site } from '../rule';
import { isPythonCallback } from './common';

export const since = (id: FeatureId) => `since Claude Code ${FEATURES[id].since}`;

/** A clause on how to make a failure block. Undefined for a kind of hook that has no `onFailure`. */
function failClosed({ hook }: Site): string | undefined {
  const id = isPythonCallback(hook) ? undefined : ON_FAILURE_FEATURES[hook.handler.type];
  return id && `set \`"onFailure": "block"\` (${since(id)})`;
}

/** A cure, and then how to block whenever the hook gives no answer. */
export function andFailClosed(cure: string, site: Site): string {
  const how = EVENTS[site.group.event].onFailure && failClosed(site);
  return how ? `${cure} To block when the hook cannot answer, ${how}.` : cure;
}
