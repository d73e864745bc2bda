import type { Quirk } from './quirk';

export const HOOK_QUIRKS = {} satisfies Record<string, Quirk>;
