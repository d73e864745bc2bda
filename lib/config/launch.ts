// How the runtime is started: its options, its environment, and the folders from which it reads its configuration.
import path from 'path-browserify';
import { isObject, type JsonObject } from '../protocol/json';
import { withExtraArgs } from './extra-args';
import { absolutePath, pathWithin } from './paths';
import { readObject } from './read-json';
import type { ConfigAssumption, ConfigRequest, ProjectFiles, Source } from './types';
import { isOn, textValues } from './values';

export interface Launch {
  files: ProjectFiles;
  /** The SDK's options, with `extraArgs` folded in. */
  options: JsonObject;
  /** The case's variables and the `env` option. */
  env: Record<string, string>;
  /** The folder in which the session starts. */
  project: string;
  /** The folder that holds the project's `.claude`. */
  configRoot: string;
  /** `~/.claude`, unless `CLAUDE_CONFIG_DIR` moves it. */
  configFolder: string;
  /** Where `cwd` has moved the session, the root of the repository that it is in. */
  repository?: string;
  trusted: boolean;
  /** `safe` loads nothing that customises a session, and `bare` calls no callbacks either. */
  reduced?: 'safe' | 'bare';
  assumed: ConfigAssumption[];
  isLoaded(source: Source): boolean;
  /** The absolute form of a path in the options. */
  resolve(written: string): string;
}

/** A folder and those above it, as far up as the case's own folders go. */
export function foldersUpFrom(folder: string, files: ProjectFiles): string[] {
  if (folder === files.project) return [folder];
  const parent = path.dirname(folder);
  return pathWithin(files.project, parent) === undefined || parent === folder
    ? [folder]
    : [folder, ...foldersUpFrom(parent, files)];
}

/** Only the case's own folders are read. A program's `cwd` elsewhere names a place that the project stands for. */
function folderOption(name: string, options: JsonObject, files: ProjectFiles, assumed: ConfigAssumption[]) {
  const written = options[name];
  if (typeof written !== 'string') return undefined;
  const folder = absolutePath(written, files);
  const isOwn = [files.project, files.home].some((own) => pathWithin(own, folder) !== undefined);
  if (isOwn && files.kind(folder) === 'folder') return folder;
  assumed.push({ text: `The option \`${name}\` is no folder of the project, so the project stands in for it.` });
  return undefined;
}

/** The runtime remembers in .claude.json which folders and repositories the user has trusted. */
function isTrusted({ trusted, files }: ConfigRequest, folder: string, stateFile: string): boolean {
  if (trusted && folder === files.project) return true;
  const { projects } = readObject(stateFile, files);
  const project = isObject(projects) ? projects[folder] : undefined;
  return isObject(project) && project.hasTrustDialogAccepted === true;
}

export function readLaunch(request: ConfigRequest): Launch {
  const { files, module, permissionMode } = request;
  const given = isObject(module?.options) ? module.options : {};
  const { options, assumed } = withExtraArgs({ ...given, ...(permissionMode && { permissionMode }) });
  const env = textValues(request.env, options.env);
  const isLoaded = (source: Source) =>
    !Array.isArray(options.settingSources) || options.settingSources.includes(source);

  const project = folderOption('cwd', options, files, assumed) ?? files.project;
  const configRoot = folderOption('projectConfigRoot', options, files, assumed) ?? project;
  const resolve = (written: string) => absolutePath(written, { project, home: files.home });
  const above = project === files.project ? [] : foldersUpFrom(project, files);
  const repository = above.find((folder) => files.kind(`${folder}/.git`));

  // The user's settings are read early enough for their variables to change what else is read.
  const ownSettings = `${resolve(env.CLAUDE_CONFIG_DIR || '~/.claude')}/settings.json`;
  const mayMove = isLoaded('user') && files.read(ownSettings)?.includes('CLAUDE_');
  const early = textValues(env, mayMove && readObject(ownSettings, files).env);
  const configFolder = resolve(early.CLAUDE_CONFIG_DIR || '~/.claude');
  const stateFile = `${early.CLAUDE_CONFIG_DIR ? configFolder : files.home}/.claude.json`;
  const safe = isOn(early.CLAUDE_CODE_SAFE_MODE) ? 'safe' : undefined;
  return {
    files,
    options,
    env,
    project,
    configRoot,
    configFolder,
    repository,
    trusted: isTrusted(request, repository ?? configRoot, stateFile),
    reduced: isOn(early.CLAUDE_CODE_SIMPLE) ? 'bare' : safe,
    assumed,
    isLoaded,
    resolve,
  };
}
