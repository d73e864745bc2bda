// Rules speak of the SDK as TypeScript spells it.
import type { Diagnosis } from './types';

const SPELLINGS: [typescript: string | RegExp, python: string][] = [
  ['`canUseTool`', '`can_use_tool`'],
  ['`allowedTools`', '`allowed_tools`'],
  ['`disallowedTools`', '`disallowed_tools`'],
  ['`settingSources`', '`setting_sources`'],
  ['`{ async: true }`', '`{"async_": True}`'],
  ['`async: true`', '`"async_": True`'],
  ['`continue: false`', '`"continue_": False`'],
  [/`export const hooks = \{ (\w+): \[\{ hooks: (\[\w+\]) \}\] \}`/g, '`hooks = {"$1": [HookMatcher(hooks=$2)]}`'],
  [/(?<=`|[{,] )(hookSpecificOutput|hookEventName|permissionDecision|decision|behavior): /g, '"$1": '],
];

const respell = (text: string) => SPELLINGS.reduce((result, [from, to]) => result.replaceAll(from, to), text);

export function inPython(diagnosis: Diagnosis): Diagnosis {
  return { ...diagnosis, message: respell(diagnosis.message), cure: respell(diagnosis.cure) };
}
