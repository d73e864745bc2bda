import { isDeepStrictEqual } from 'node:util';
import { isObject, type JsonObject } from '@/lib/protocol/json';
import type { Plan, PlannedHook } from './plan';

const withoutItem = <Item>(items: Item[], index: number) => items.toSpliced(index, 1);
const withoutKey = (object: JsonObject, key: string) =>
  Object.fromEntries(Object.entries(object).filter(([other]) => other !== key));

function smallerOutputs(output: unknown): JsonObject[] {
  if (!isObject(output)) return [];
  const specific = isObject(output.hookSpecificOutput) ? output.hookSpecificOutput : {};
  const fields = Object.keys(specific).filter((key) => key !== 'hookEventName');
  return [
    ...Object.keys(output).map((key) => withoutKey(output, key)),
    ...fields.map((key) => ({ ...output, hookSpecificOutput: withoutKey(specific, key) })),
  ];
}

function smallerHooks(hook: PlannedHook): PlannedHook[] {
  // A model's verdict without its `ok` would be another case, not a smaller one.
  const outputs = hook.kind === 'prompt' || hook.kind === 'agent' ? [] : smallerOutputs(hook.answer.output);
  return [
    { ...hook, matcher: undefined },
    { ...hook, if: undefined },
    { ...hook, onFailure: undefined },
    ...outputs.map((output) => ({ ...hook, answer: { ...hook.answer, output } })),
  ];
}

/** Every plan that is one step simpler, the biggest steps first. */
function smallerPlans(plan: Plan): Plan[] {
  const { hooks, rules, steps } = plan;
  return [
    ...hooks.map((_, index) => ({ ...plan, hooks: withoutItem(hooks, index) })),
    ...rules.map((_, index) => ({ ...plan, rules: withoutItem(rules, index) })),
    { ...plan, permissionMode: undefined },
    ...(plan.canUseTool ? [{ ...plan, canUseTool: undefined }] : []),
    // The first step says whether the case is a whole session.
    ...steps.slice(1).map((_, index) => ({ ...plan, steps: withoutItem(steps, index + 1) })),
    ...hooks.flatMap((hook, index) =>
      smallerHooks(hook).map((smaller) => ({ ...plan, hooks: hooks.with(index, smaller) })),
    ),
  ].filter((smaller) => !isDeepStrictEqual(smaller, plan));
}

/** Simplifies a plan for as long as `stillFails` holds. Each try costs a run of the runtime, so there is one pass. */
export async function shrink(plan: Plan, stillFails: (plan: Plan) => Promise<boolean>): Promise<Plan> {
  let smallest = plan;
  let tried = 0;
  for (let next = smallerPlans(plan)[0]; next; next = smallerPlans(smallest)[tried]) {
    if (await stillFails(next)) smallest = next;
    else tried++;
  }
  return smallest;
}
