// Moves a recorded step from the machine where it happened into any project.
import type { JsonObject } from '../protocol/json';
import { prepareToolInput } from '../protocol/tools';
import { withPlaceholders } from '../scenario/suggest';
import type { Recorded } from './recorded';

const PATH_FIELDS = ['file_path', 'notebook_path', 'path'];
const ANY_FOLDERS = { project: '/', home: '/' };

/** A path from Windows keeps its backslashes after the placeholder. */
const withSlashes = (path: string) => (/^\{\{\w+\}\}\\/.test(path) ? path.replaceAll('\\', '/') : path);

/** Leaves out the fields that the tool once had and would now refuse. */
function acceptedInput(tool: string, input: JsonObject): JsonObject {
  if ('input' in prepareToolInput(tool, input, ANY_FOLDERS)) return input;
  const known = prepareToolInput(tool, input, ANY_FOLDERS, 'hook');
  return 'input' in known ? Object.fromEntries(Object.entries(input).filter(([key]) => key in known.input)) : input;
}

/** A folder outside the project is left out: hooks start in a step's folder, and may write there. */
export function portableStep({ step, folders }: Recorded): Recorded['step'] {
  const { cwd = '', ...moved } = withPlaceholders(step, folders);
  const [, inside] = /^\{\{project\}\}\/(.+)/s.exec(withSlashes(cwd)) ?? [];
  const placed = inside && !inside.split('/').includes('..') ? { ...moved, cwd: inside } : moved;
  if (!('tool' in placed)) return placed;
  const input = { ...acceptedInput(placed.tool, placed.input ?? {}) };
  for (const key of PATH_FIELDS) if (typeof input[key] === 'string') input[key] = withSlashes(input[key]);
  return { ...placed, input };
}
