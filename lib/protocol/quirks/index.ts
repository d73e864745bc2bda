import { CONFIG_QUIRKS } from './config-quirks';
import { HOOK_QUIRKS } from './hook-quirks';
import { PERMISSION_QUIRKS } from './permission-quirks';
import type { Quirk } from './quirk';

const quirks = { ...HOOK_QUIRKS, ...CONFIG_QUIRKS, ...PERMISSION_QUIRKS };

export type QuirkId = keyof typeof quirks;
export const QUIRKS: Record<QuirkId, Quirk> = quirks;
