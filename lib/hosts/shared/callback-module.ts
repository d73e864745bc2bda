import type { CallbackModule } from '../../config/types';
import { isObject, type JsonObject } from '../../protocol/json';
import { HOOK_EVENTS } from '../../protocol/names';
import { findHookBuilder } from './hook-builder';
import { createLocator, findLoneCallbacks } from './locate';
import type { SdkStub } from './sdk-stub';
import type { SourceFile } from './source-outline';

const LOCALS = '__hooklabLocals';

/** Append this to the entry module, so that `options`, `hooks` and `canUseTool` are found even where they are not exported. */
export const REVEAL_LOCALS = `
;globalThis.${LOCALS} = { options: typeof options === 'undefined' ? undefined : options, hooks: typeof hooks === 'undefined' ? undefined : hooks, canUseTool: typeof canUseTool === 'undefined' ? undefined : canUseTool };
`;

/** How long a program that does not await its `main()` may take to reach `query()`, in virtual time. */
const START_LIMIT_MS = 60_000;

export interface ModuleSource {
  /** Evaluates the entry module, with `REVEAL_LOCALS` appended, and gives its exports. */
  evaluate(): Promise<unknown>;
  /** What the module knows as `globalThis`, where that is not the real one. */
  global?: object;
  sdk: SdkStub;
  settle(limitMs: number): Promise<void>;
  /** The user's modules as written, the entry first. Called after evaluation. */
  sources(): SourceFile[];
}

/** Runs a `callbacks` module until it has shown its options, in whichever way it does. */
export async function loadCallbackModule(source: ModuleSource): Promise<CallbackModule> {
  const options = await findOptions(source);
  const sources = source.sources();
  const registersHooks = isObject(options) && isObject(options.hooks) && Object.keys(options.hooks).length > 0;
  const builder = registersHooks ? undefined : findHookBuilder(sources);
  const loneCallbacks = registersHooks || builder || !sources[0] ? [] : findLoneCallbacks(sources[0]);
  const unreached = builder
    ? [`The hooks in \`${builder.name}\` take no part, since they did not reach \`query()\` here.`]
    : [];
  return {
    options,
    assumed: [...source.sdk.assumed, ...unreached],
    loneCallbacks,
    builder,
    ...createLocator(sources, options),
  };
}

async function findOptions({ evaluate, sdk, settle, global = globalThis }: ModuleSource): Promise<unknown> {
  const declared = async () => {
    const exports = await evaluate();
    const locals: unknown = Reflect.get(global, LOCALS);
    Reflect.deleteProperty(global, LOCALS);
    const exported = optionsIn(exports);
    // A program may export its `canUseTool` and pass it to `query()` with more.
    const isWhole = isObject(exports) && (isObject(exports.options) || exports.hooks !== undefined);
    const options = isWhole ? exported : defaultOptions(exports);
    // What a program passes to `query()` outranks its variables, and it may still be on its way there.
    if (!options) await settle(START_LIMIT_MS);
    return { options: options ?? optionsIn(locals) ?? exported };
  };
  return (await Promise.race([sdk.queried, declared()])).options;
}

function optionsIn(scope: unknown): JsonObject | undefined {
  if (!isObject(scope)) return undefined;
  const options = isObject(scope.options) ? scope.options : undefined;
  const { hooks, canUseTool } = scope;
  // A `canUseTool` that the options leave out is never asked.
  if (!options && canUseTool !== undefined) return { hooks, canUseTool };
  return hooks === undefined || options?.hooks !== undefined ? options : { ...options, hooks };
}

/** A default export may be the options, or the hooks by event. */
function defaultOptions(exports: unknown): JsonObject | undefined {
  const value = isObject(exports) ? exports.default : undefined;
  if (!isObject(value)) return undefined;
  if (HOOK_EVENTS.some((event) => event in value)) return { hooks: value };
  return 'hooks' in value || 'canUseTool' in value ? value : optionsIn(value);
}
