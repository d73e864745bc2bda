// Which files a call touches, and what path rules say about them.
import ignore from 'ignore';
import { absolutePath, pathWithin } from '../../config/paths';
import type { PermissionRule } from '../../config/types';
import type { Folders } from '../../protocol/placeholders';
import { patternRules } from './rule';
import type { PermissionState, ToolCall } from './types';

export interface FileAccess {
  /** Absolute. */
  path: string;
  writes: boolean;
}

export const FILE_TOOLS = new Map([
  ['Read', { field: 'file_path', writes: false }],
  ['Glob', { field: 'path', writes: false }],
  ['Grep', { field: 'path', writes: false }],
  ['Write', { field: 'file_path', writes: true }],
  ['Edit', { field: 'file_path', writes: true }],
  ['NotebookEdit', { field: 'notebook_path', writes: true }],
]);

/** The folders from which the shell and the file tools take a relative path. */
export function shellFolders({ cwd, files }: PermissionState): Folders {
  return { project: cwd, home: files.home };
}

export function fileAccess({ tool, input }: ToolCall, folders: Folders): FileAccess | undefined {
  const kind = FILE_TOOLS.get(tool);
  return kind && { path: absolutePath(String(input[kind.field] ?? '.'), folders), writes: kind.writes };
}

interface Anchoring extends Folders {
  /** Where a pattern with one leading slash starts. */
  root?: string;
  /** Lets `folder/**` match such a folder at any depth, as deny and ask rules do. */
  anyDepth?: boolean;
}

/** Turns a rule's pattern into a gitignore pattern and the folder that it is read from. */
function anchor(written: string, { project, home, root = project, anyDepth }: Anchoring) {
  if (written.startsWith('//')) return { base: '/', glob: written.slice(1) };
  if (written.startsWith('~/')) return { base: home, glob: written.slice(1) };
  if (written.startsWith('/')) return { base: root, glob: written };
  const glob = written.replace(/^\.\//, '');
  if (!glob.endsWith('/**') || glob.startsWith('**/')) return { base: project, glob };
  return { base: project, glob: anyDepth ? `**/${glob}` : `/${glob}` };
}

export function fitsPath(pattern: string, path: string, anchoring: Anchoring): boolean {
  const { base, glob } = anchor(pattern, anchoring);
  const relative = pathWithin(base, path);
  if (!relative) return false;
  // Without its `/**`, a pattern covers the folder itself too.
  return ignore({ allowRelativePaths: true })
    .add(glob.replace(/(.)\/\*\*$/, '$1'))
    .ignores(relative);
}

/** Only `Read(…)` and `Edit(…)` rules are about paths; `Edit` stands for every tool that writes. */
export function pathRule(state: PermissionState, behavior: PermissionRule['behavior'], { path, writes }: FileAccess) {
  const { project, home } = state.files;
  let found: PermissionRule | undefined;
  for (const { pattern, rule } of patternRules(state, behavior, writes ? 'Edit' : 'Read')) {
    const anchoring = { home, root: rule.root ?? project, anyDepth: behavior !== 'allow' };
    const bases = behavior === 'allow' ? [state.cwd] : [state.cwd, project, ...state.additionalDirectories];
    if (!bases.some((base) => fitsPath(pattern.replace(/^!/, ''), path, { ...anchoring, project: base }))) continue;
    if (!pattern.startsWith('!')) found ??= rule;
    else if (found?.origin.source === rule.origin.source) found = undefined;
  }
  return found;
}

/** What may be edited may be read. */
export function allowingRule(state: PermissionState, access: FileAccess): PermissionRule | undefined {
  return pathRule(state, 'allow', access) ?? pathRule(state, 'allow', { ...access, writes: true });
}

export function isInWorkspace(path: string, state: PermissionState): boolean {
  return [state.files.project, ...state.additionalDirectories].some((folder) => pathWithin(folder, path) !== undefined);
}

const PROTECTED_FOLDER = /(^|\/)\.(git|claude|vscode|idea|husky|devcontainer|cargo|yarn|mvn|config\/git)(\/|$)/i;
const PROTECTED_FILES = new Set(
  `.gitconfig .gitmodules .bashrc .bash_profile .bash_login .bash_logout .bash_aliases .zshrc .zprofile .zshenv .zlogin
  .zlogout .profile .envrc .ripgreprc .mcp.json .claude.json .npmrc .yarnrc .yarnrc.yml .pnpmfile.cjs bunfig.toml
  .bazelrc .pre-commit-config.yaml lefthook.yml lefthook.yaml .devcontainer.json gradle-wrapper.properties
  maven-wrapper.properties pyrightconfig.json`.split(/\s+/),
);

/** Files that configure tools which run code. Writing one asks in every mode but `bypassPermissions`. */
export function isProtected({ path, writes }: FileAccess, folders: Folders): boolean {
  if (!writes) return false;
  const inner = (pathWithin(folders.project, path) ?? path).replace('.claude/worktrees/', '');
  return PROTECTED_FOLDER.test(inner) || PROTECTED_FILES.has(inner.toLowerCase().split('/').at(-1) ?? '');
}
