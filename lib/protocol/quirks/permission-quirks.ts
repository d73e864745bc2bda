import type { Quirk } from './quirk';

export const PERMISSION_QUIRKS = {} satisfies Record<string, Quirk>;
