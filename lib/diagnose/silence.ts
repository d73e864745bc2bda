import type { ProjectFiles } from '../config/types';
import { linesOf } from './quick-fix';
import type { Site } from './rule';
import type { Diagnosis } from './types';

function names(text: string, rule: string): boolean {
  return [...text.matchAll(/hooklab-ignore[ :]+([\w, -]+)/g)].some(([, list]) => list?.split(/[ ,]+/).includes(rule));
}

/** A comment counts on the line, on the one above, and in the hook's own code. JSON has no comments, so there any string counts. */
export function isSilenced({ rule, location }: Diagnosis, site: Site | undefined, files: ProjectFiles): boolean {
  if (site && names(site.source.written, rule)) return true;
  if (!location) return false;
  const lines = linesOf(files, location.file);
  const near = location.file.endsWith('.json') ? lines : lines.slice(Math.max(0, location.line - 2), location.line);
  return names(near.join('\n'), rule);
}

/** A sentence on how to silence a diagnosis. */
export function silenceHint({ rule, location }: Diagnosis): string {
  if (!location) return `To silence it, add \`${rule}\` to the scenario's \`silence\`.`;
  if (location.file.endsWith('.json'))
    return `To silence it, add the key \`"//": "hooklab-ignore ${rule}"\` to the file.`;
  const comment = /\.[cm]?[jt]sx?$/.test(location.file) ? '//' : '#';
  return `To silence it, put \`${comment} hooklab-ignore ${rule}\` above that line.`;
}
