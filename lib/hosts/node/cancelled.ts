import type { RunError } from '../../engine/trace';

export const CANCELLED: RunError = { kind: 'cancelled', message: 'The run was cancelled.' };
