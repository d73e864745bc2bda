// Files that need more than the usual permission, and files of the runtime's own that need none.
import { pathWithin } from '../../config/paths';
import type { FileAccess } from './paths';
import type { PermissionState } from './types';

const PROTECTED_FOLDER =
  /(^|\/)\.(git|claude|vscode|idea|husky|lefthook|devcontainer|cargo|yarn|mvn|config\/git)(\/|$)/i;
const PROTECTED_FILES = new Set(
  `.gitconfig .gitmodules .bashrc .bash_profile .bash_login .bash_logout .bash_aliases .zshrc .zprofile .zshenv .zlogin
  .zlogout .profile .envrc .ripgreprc .mcp.json .claude.json .npmrc .yarnrc .yarnrc.yml .pnpmfile.cjs .pnpmfile.mjs
  .pnp.cjs .pnp.loader.mjs bunfig.toml .bunfig.toml .bazelrc .bazelversion .bazeliskrc .pre-commit-config.yaml
  .devcontainer.json gradle-wrapper.properties maven-wrapper.properties pyrightconfig.json`.split(/\s+/),
);
const LEFTHOOK_FILE = /^\.?lefthook(-local)?\.(ya?ml|toml|json)$/;
/** Names that Windows reads as another file's. The runtime guards them on every system. */
const AMBIGUOUS_NAME = /~\d|[.\s]$|\.(con|prn|aux|nul|com\d|lpt\d)$|(^|\/)\.{3,}(\/|$)/i;

/** Files that configure tools which run code. Writing one asks in every mode but `bypassPermissions`. */
export function isProtected(access: FileAccess, state: PermissionState): boolean {
  if (!access.writes || isOwnFile(access, state)) return false;
  const inner = (pathWithin(state.files.project, access.path) ?? access.path).replace(/\.claude\/worktrees(\/|$)/, '');
  const name = inner.toLowerCase().split('/').at(-1) ?? '';
  return (
    PROTECTED_FOLDER.test(inner) || PROTECTED_FILES.has(name) || LEFTHOOK_FILE.test(name) || AMBIGUOUS_NAME.test(inner)
  );
}

/** Memory, and what the runtime keeps about this project. */
export function isOwnFile({ path, writes }: FileAccess, { files, policy }: PermissionState): boolean {
  const { project } = files;
  const { configFolder } = policy;
  const sessions = `${configFolder}/projects/${project.replace(/[^a-zA-Z0-9]/g, '-')}`;
  const memory = [
    policy.memoryFolder ?? `${sessions}/memory`,
    `${configFolder}/agent-memory`,
    `${project}/.claude/agent-memory`,
    `${project}/.claude/agent-memory-local`,
  ];
  const holds = (folder: string) => pathWithin(folder, path) !== undefined;
  if (writes) return (path.endsWith('.md') && memory.some(holds)) || path === `${project}/.claude/launch.json`;
  return [...memory, sessions, `${configFolder}/tasks`, `${configFolder}/teams`].some(holds);
}

export function isSettingsFile(path: string): boolean {
  return /\/\.claude\/settings(\.local)?\.json$/i.test(path);
}
