import { basename } from 'node:path';
import type { ServedProject } from '../../share/types';
import { statOf } from '../files';
import type { ProjectFlags } from '../options';
import { findScenarioFiles, loadScenarioFile } from '../scenario-files';
import { toFileError } from '../testing/select';
import { place } from '../text';
import { portableProject } from './bare';
import type { GatherOptions } from './gather';
import { portableCase } from './portable';
import { projectRoot } from './root';

/** What the playground gets of a project folder or of one scenario file. */
export function loadServed(path: string | undefined, flags: ProjectFlags & GatherOptions): Required<ServedProject> {
  const options = { ...flags, personal: true };
  const isOneFile = path !== undefined && !statOf(path).isDirectory();
  const root = projectRoot(isOneFile ? undefined : path);
  const skipped: string[] = [];
  const snapshots = findScenarioFiles([isOneFile ? path : root]).flatMap((file) => {
    try {
      const source = loadScenarioFile(file);
      const portable = source.cases[0] && portableCase(source, source.cases[0], source.cases, options);
      skipped.push(...(portable?.skipped ?? []));
      return portable ? { label: file, snapshot: portable.snapshot } : [];
    } catch (error) {
      if (isOneFile) throw error;
      const problem = toFileError(error, file);
      skipped.push(`${place(problem)} is left out: ${problem.message}`);
      return [];
    }
  });
  const bare = isOneFile ? undefined : portableProject(root, options);
  if (bare && (snapshots.length === 0 || Object.keys(bare.snapshot.scenario.files ?? {}).length > 0)) {
    snapshots.push({ label: "The project's hooks", snapshot: bare.snapshot });
    skipped.push(...bare.skipped);
  }
  return { name: basename(root), snapshots, skipped: [...new Set(skipped)] };
}
