// Follows each session's folders, mode and branch through its lines, which may lie in several files.
import type { JsonObject } from '../../protocol/json';
import { PERMISSION_MODES } from '../../protocol/names';
import type { Folders } from '../../protocol/placeholders';
import type { Setting } from '../recorded';
import { stringOf } from './fields';

const HOME = /^(\/(Users|home)\/[^/]+|\/root|[A-Z]:\\Users\\[^\\]+)(?=$|[/\\])/;
const WORKTREE = /^.+?[/\\]\.claude[/\\]worktrees[/\\][^/\\]+/;

/** The name of the folder under `~/.claude/projects` that holds a project's transcripts. */
export const storedName = (project: string): string => project.replace(/[^a-zA-Z0-9]/g, '-');

function isWithin(folder: string, path: string): boolean {
  return folder !== '' && path.startsWith(folder) && /^($|[/\\])/.test(path.slice(folder.length));
}

/** The folder above `cwd` that one of the folders on the file's path is named after. */
function storedProject(cwd: string, file: string): string | undefined {
  const names = file.split('/');
  const above = [...cwd.matchAll(/(?<=.)([/\\]|$)/g)].map(({ index }) => cwd.slice(0, index));
  return above.find((folder) => names.includes(storedName(folder)));
}

export class Sessions {
  readonly #settings = new Map<string, Setting>();

  /** `here` are this machine's folders, where there are any. */
  constructor(private readonly here?: Folders) {}

  /** The setting of this line. An object that has been returned is never changed. */
  follow(line: JsonObject, file: string, fallbackId: string): Setting {
    const session = stringOf(line.sessionId) ?? stringOf(line.session_id) ?? fallbackId;
    const before = this.#settings.get(session) ?? { session, folders: { project: '', home: '' }, skills: [] };
    const cwd = stringOf(line.cwd);
    const setting: Setting = {
      ...before,
      folders: cwd ? this.#foldersAfter(before.folders, cwd, file) : before.folders,
      mode: PERMISSION_MODES.find((mode) => mode === line.permissionMode) ?? before.mode,
      branch: stringOf(line.gitBranch) ?? before.branch,
    };
    this.#settings.set(session, setting);
    return setting;
  }

  loadSkill(session: string, skill: string): void {
    const setting = this.#settings.get(session);
    if (setting && !setting.skills.includes(skill))
      this.#settings.set(session, { ...setting, skills: [...setting.skills, skill] });
  }

  /** No line names the project. It is where the session was first, unless something shows that to be a subfolder. */
  #foldersAfter(known: Folders, cwd: string, file: string): Folders {
    const worktree = WORKTREE.exec(cwd)?.[0];
    if (worktree && worktree !== known.project) return this.#foldersOf(worktree);
    if (isWithin(known.project, cwd) && (worktree || !WORKTREE.test(known.project))) return known;
    if (this.here && isWithin(this.here.project, cwd)) return this.#foldersOf(this.here.project);
    const stored = storedProject(cwd, file);
    const isAbove = isWithin(cwd, known.project) && !isWithin(cwd, known.home);
    return stored || known.project === '' || isAbove ? this.#foldersOf(stored ?? cwd) : known;
  }

  #foldersOf(project: string): Folders {
    const { here } = this;
    const isHere = here !== undefined && (isWithin(here.project, project) || isWithin(here.home, project));
    return { project, home: isHere ? here.home : (HOME.exec(project)?.[0] ?? '') };
  }
}
