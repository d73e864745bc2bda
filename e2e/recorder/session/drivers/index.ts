import type { HookEvent } from '@/lib/protocol/names';
import type { Context, DriverFactory } from '../driver';
import { AGENT_DRIVERS } from './agents';
import { FORM_DRIVERS } from './forms';
import { SESSION_DRIVERS } from './session';
import { TOOL_DRIVERS, toolSteps } from './tools';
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

export async function driverFor(context: Context) {
  const { steps } = context.job;
  if (steps.every((step) => 'tool' in step)) return toolSteps(context, steps);
  const [step] = steps;
  if (steps.length > 1 || !step || !('event' in step)) throw new Error('an event step must be alone in its case');
  const factory = DRIVERS[step.event];
  if (!factory) throw new Error(`${step.event} cannot be provoked as an event step`);
  return factory(context);
}
