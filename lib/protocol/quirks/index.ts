import { CONFIG_QUIRKS } from './config-quirks';
import { HOOK_QUIRKS } from './hook-quirks';
import { PERMISSION_QUIRKS } from './permission-quirks';
import type { Quirk } from './quirk';
import { SESSION_QUIRKS } from './session-quirks';

const quirks = { ...HOOK_QUIRKS, ...CONFIG_QUIRKS, ...PERMISSION_QUIRKS, ...SESSION_QUIRKS };

export type QuirkId = keyof typeof quirks;
export const QUIRKS: Record<QuirkId, Quirk> = quirks;
