// Makes the trace of a case that ran in a copy speak of the user's project.
import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { type CaseTrace, type HookRun, startedRuns } from '../../../engine/trace';
import { isObject } from '../../../protocol/json';
import { commandPaths } from '../../shared/references';
import { addWarning } from '../../shared/warnings';
import { isWithin } from '../paths';
import type { ProjectCopy } from './copy';

const NOT_FOUND = /no such file|not found|cannot (find|open)|can't open|does not exist|ENOENT/i;

/** What a hook has started or failed to find. A guard also names the files that it protects, which do not count. */
function neededBy({ hook: { handler }, reply }: HookRun): string {
  const line = handler.type === 'command' ? [handler.command, ...(handler.args ?? [])].join(' ') : '';
  if (reply.kind === 'not-started') return line;
  const output = reply.kind === 'threw' ? reply.error.message : reply.kind === 'exited' ? reply.stderr : '';
  const complaints = output.split('\n').filter((text) => NOT_FOUND.test(text));
  return complaints.length > 0 ? [line, ...complaints.slice(0, 20)].join('\n') : '';
}

function leftOutIn(text: string, copy: ProjectCopy): string[] {
  const named = commandPaths(text.replace(/`|:(?=\s|$)/g, ' '), [copy.project]).map((path) =>
    copy.original(resolve(path)),
  );
  const missed = copy.blueprint.leftOut.filter((ignored) =>
    named.some((path) => isWithin(ignored, path) && existsSync(path) && !existsSync(copy.inCopy(path))),
  );
  return missed.map((path) => {
    const name = relative(copy.root, path);
    return `The copy lacks \`${name}\`, which git ignores. Make it in \`setup\`, or bring it along there with \`cp -R "$HOOKLAB_SOURCE/${name}" "${name}"\`.`;
  });
}

/** A plugin or module beside the project has absolute places, which must outlast the copy. */
function relocate(value: unknown, original: (path: string) => string): void {
  if (Array.isArray(value)) for (const item of value) relocate(item, original);
  if (!isObject(value)) return;
  if (typeof value.file === 'string' && typeof value.line === 'number') value.file = original(value.file);
  if (typeof value.pluginRoot === 'string') value.pluginRoot = original(value.pluginRoot);
  for (const inner of Object.values(value)) relocate(inner, original);
}

export function explainCopy(trace: CaseTrace, copy: ProjectCopy): CaseTrace {
  if (trace.error && NOT_FOUND.test(trace.error.message)) {
    trace.error.message = [trace.error.message, ...leftOutIn(trace.error.message, copy)].join(' ');
  }
  for (const step of trace.steps) {
    const needed = startedRuns(step).map(neededBy).join('\n').trim();
    if (needed) for (const warning of leftOutIn(needed, copy)) addWarning(step, warning);
  }
  if (copy.root !== copy.blueprint.top) {
    relocate(trace, (path) => (isWithin(copy.project, path) ? path : copy.original(path)));
  }
  return trace;
}
