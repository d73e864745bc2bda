import { basename } from 'node:path';
import type { HookGroup } from '../../config/types';
import type { EventStep, Step } from '../../engine/job';
import { testMatcher } from '../../engine/select/matcher';
import { EVENTS } from '../../protocol/events';
import type { JsonObject } from '../../protocol/json';
import { ownInput } from '../../protocol/payloads';
import { TOOL_NAMES } from '../../protocol/tools';
import { eventVariants } from '../../protocol/variants';

export const DEFAULT_STEP: Step = { tool: 'Bash', input: { command: 'npm test' } };

/** Events that fit a group's matcher: made from its hooks' `if`, ready-made, or made from the matcher's own words. */
export function fittingSteps({ event, matcher = '', hooks }: HookGroup): EventStep[] {
  const field = EVENTS[event].matcher;
  const readyMade = eventVariants(event).map(({ input: { tool_response: _, ...input } }) => input);
  // A matcher such as `bash` is a slip. An event made to fit it would give a test that hides the slip.
  const isReal = (name: string) => field !== 'tool_name' || TOOL_NAMES.includes(name) || /^mcp__.+__./.test(name);
  const names = matcher.split(/[|,]/).map((part) => part.replace(/\.[*+]/g, 'example').replace(/[\s^$()\\]/g, ''));
  const named = names.flatMap((name): JsonObject[] => {
    if (!field || !name || !isReal(name)) return [];
    return [field === 'tool_name' ? { tool_name: name, tool_input: {} } : { [field]: name }];
  });
  const conditional = hooks.flatMap((hook) => {
    const [, tool, pattern] = /^(Bash|Read|Write|Edit)\((.+)\)$/.exec(hook.if ?? '') ?? [];
    const base = readyMade.find((input) => input.tool_name === tool)?.tool_input;
    if (!pattern || !base) return [];
    const sample =
      tool === 'Bash'
        ? { command: pattern.replace(/[: ]?\*$/, '').replaceAll('*', 'example') }
        : { ...base, file_path: pattern.replace(/^\//, '').replace(/\*+/g, 'example') };
    return [{ tool_name: tool, tool_input: sample }];
  });
  const fits = (input: JsonObject) => {
    const subject = field && { ...ownInput(event), ...input }[field];
    if (typeof subject !== 'string') return true;
    return testMatcher(matcher, EVENTS[event].watchesFiles ? basename(subject) : subject, EVENTS[event]).matched;
  };
  const inputs = [...conditional, ...readyMade, ...named].filter(fits);
  return inputs.map((input) => ({ event, input: Object.keys(input).length > 0 ? input : sampleField(event) }));
}

/** Shows the reader one field to change. */
function sampleField(event: HookGroup['event']) {
  return Object.fromEntries(Object.entries(ownInput(event)).slice(0, 1));
}
