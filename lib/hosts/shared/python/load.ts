// Makes a Python program look to the engine like any other `callbacks` module.
import type { Callback, CallbackModule, ConfigProblem } from '../../../config/types';
import type { Probe } from '../../../engine/host';
import { isObject } from '../../../protocol/json';
import { type BridgeSurroundings, PythonBridge } from './bridge';
import type { LoadRequest, Program } from './messages';

function ignoredGroups({ ignored = [] }: Program, bridge: PythonBridge): ConfigProblem[] {
  return ignored.map(({ event, type, location }) => ({
    code: 'malformed-callbacks',
    loses: 'entry',
    message: `An entry of \`${event}\` is a \`${type}\`, not a \`HookMatcher\`. The Python SDK silently finds no hooks in it.`,
    fix: 'Write `HookMatcher(matcher="Bash", hooks=[my_hook])`.',
    location: bridge.place(location),
  }));
}

export async function loadPythonModule(
  request: LoadRequest,
  probe: Probe,
  around: BridgeSurroundings,
): Promise<CallbackModule> {
  const bridge = new PythonBridge(around);
  const program = await bridge.load(request, probe);
  const written = new Map<Callback, NonNullable<Program['callbacks']>[number] | undefined>();

  function revive(key: string, value: unknown): unknown {
    if (!isObject(value) || typeof value.$callback !== 'number') return value;
    const index = value.$callback;
    const callback: Callback = (first, second, context) =>
      bridge.call(index, key === 'canUseTool', first, second, context);
    written.set(callback, program.callbacks?.[index]);
    return Object.defineProperty(callback, 'name', { value: program.callbacks?.[index]?.name });
  }

  return {
    options: program.options && JSON.parse(JSON.stringify(program.options), revive),
    assumed: [...bridge.assumed],
    problems: ignoredGroups(program, bridge),
    loneCallbacks: (program.loneCallbacks ?? []).map(({ name, location }) => ({
      name,
      location: bridge.place(location) ?? location,
    })),
    locateCallback: (callback) => bridge.place(written.get(callback)?.location),
    locateGroup: (event, index) => bridge.place(program.groups?.[event]?.[index]),
    traitsOf(callback) {
      const flaw = written.get(callback)?.flaw;
      return { language: 'python', ...(flaw && { flaw }) };
    },
  };
}
