import type { Quirk } from './quirk';

export const CONFIG_QUIRKS = {} satisfies Record<string, Quirk>;
