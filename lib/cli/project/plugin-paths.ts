// A scenario's `plugins` are in its project. A plugin's author also names one that lies on disk, beside a fixture.
import { existsSync } from 'node:fs';
import { basename, isAbsolute, join, normalize, relative, resolve } from 'node:path';
import type { ProjectSource } from '../../engine/job';
import { isWithin } from '../../hosts/node/paths';
import type { PlannedCase } from '../../scenario/types';
import { nearestProject, PLUGIN_MARKS } from './root';

export function isPluginFolder(folder: string): boolean {
  return PLUGIN_MARKS.some((mark) => existsSync(join(folder, mark)));
}

function isInProject(written: string, project: ProjectSource): boolean {
  const names = Object.keys('files' in project ? project.files : (project.copy?.files ?? {})).map(normalize);
  const folder = join(written, '/');
  const isGiven = (name: string) => (folder === './' ? PLUGIN_MARKS.includes(name) : name.startsWith(folder));
  return names.some(isGiven) || ('root' in project && isPluginFolder(resolve(project.root, written)));
}

/**
 * Makes the path absolute for each plugin that the project lacks and the disk has: from the scenario's `folder`, or
 * else from the project around that.
 */
export function withPluginsOnDisk(cases: PlannedCase[], folder: string): PlannedCase[] {
  const found = new Map<string, string>();
  const onDisk = (written: string) => {
    const path =
      found.get(written) ?? [folder, nearestProject(folder)].map((base) => resolve(base, written)).find(isPluginFolder);
    found.set(written, path ?? written);
    return path ?? written;
  };
  return cases.map((planned) => {
    const { job } = planned;
    if (!job.plugins) return planned;
    const isSettled = (written: string) =>
      isAbsolute(written) || /^(~|\{\{)/.test(written) || isInProject(written, job.project);
    const plugins = job.plugins.map((written) => (isSettled(written) ? written : onDisk(written)));
    return { ...planned, job: { ...job, plugins } };
  });
}

/** A job's plugins as a link names them. One that lies on disk beside the project moves into the home folder. */
export function placePlugins(plugins: string[] | undefined, root: string | undefined) {
  return (plugins ?? []).map((written): { name: string; beside?: string } => {
    if (/^(~|\{\{)/.test(written) || (root === undefined && !isAbsolute(written))) return { name: written };
    const folder = resolve(root ?? '/', written);
    if (root !== undefined && isWithin(root, folder)) return { name: relative(root, folder) || '.' };
    return { name: `~/plugins/${basename(folder)}`, beside: folder };
  });
}
