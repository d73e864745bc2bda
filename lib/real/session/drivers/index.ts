import type { HookEvent } from '../../../protocol/names';
import type { Context, DriverFactory } from '../driver';
import { spoken } from '../moves';
import { AGENT_DRIVERS } from './agents';
import { conversation } from './conversation';
import { FORM_DRIVERS } from './forms';
import { SESSION_DRIVERS } from './session';
import { TOOL_DRIVERS } from './tools';
import { TURN_DRIVERS } from './turns';
import { WORKSPACE_DRIVERS } from './workspace';

const DRIVERS: Partial<Record<HookEvent, DriverFactory>> = {
  ...TOOL_DRIVERS,
  ...TURN_DRIVERS,
  ...SESSION_DRIVERS,
  ...AGENT_DRIVERS,
  ...FORM_DRIVERS,
  ...WORKSPACE_DRIVERS,
};

/** `own` are the drivers that a surface has in place of the usual ones. */
export async function driverFor(context: Context, own: typeof DRIVERS = {}) {
  const { steps } = context.job;
  const [step] = steps;
  const factory = steps.length === 1 && step && 'event' in step ? (own[step.event] ?? DRIVERS[step.event]) : undefined;
  if (!factory || !step || !('event' in step)) return conversation(context, steps.map(spoken));
  // A permission request cannot be judged apart from its call.
  if (step.event !== 'PermissionRequest') context.watch?.hear([step.event], 0);
  return factory(context);
}
