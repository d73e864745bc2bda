// Chooses where a run keeps its throw-away projects. Hooks see that path, so it must look like a real project's.
import { accessSync, constants, existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { isWithin, upwardFrom } from './paths';

const WORK_VARIABLE = 'HOOKLAB_WORK_DIR';

/** Places that guards commonly let by, or that formatters and linters skip. */
const SPECIAL_PLACE =
  /^\/dev(\/|$)|\/var\/folders(\/|$)|\/(\.?te?mp|_temp|\.?caches?|node_modules|build|dist|\.git|\.claude)(\/|$)/i;
/** Git, Node and Python's tools search upward for these. */
const PROJECT_MARKS = ['.git', 'package.json', 'node_modules', 'tsconfig.json', 'pyproject.toml'];

export interface WorkFolder {
  path: string;
  /** Set where no sound place could be used: why hooks may judge a project in this one differently. */
  caution?: string;
  /** A git repository lies above it. */
  inRepository: boolean;
}

function accountHome(): string | undefined {
  try {
    return userInfo().homedir;
  } catch {
    // A container may run as a user that has no account.
    return undefined;
  }
}

/** The best first. `/` is open to root, as in a container, and `/Users/Shared` to anyone on macOS. */
function candidates(): string[] {
  const runtime = process.env.XDG_RUNTIME_DIR ?? `/run/user/${process.getuid?.()}`;
  const places = ['/', '/Users/Shared', homedir(), accountHome(), runtime, '/dev/shm', tmpdir()];
  return places.flatMap((place) => (place && existsSync(place) ? realpathSync(place) : []));
}

function marksAbove(place: string): string[] {
  return upwardFrom(place).flatMap((folder) => PROJECT_MARKS.map((mark) => join(folder, mark)).filter(existsSync));
}

/** `weight` orders the flaws: a place that guards let by is the worst. */
export function flawOf(place: string, usedHome?: string): { weight: number; text: string } | undefined {
  if (SPECIAL_PLACE.test(place)) return { weight: 3, text: `lies in ${place}, which many guards let by` };
  const [mark] = marksAbove(place);
  if (mark) return { weight: 2, text: `lies below ${mark}, which tools that search upward will find` };
  if (usedHome && isWithin(usedHome, place)) return { weight: 1, text: 'lies in the home folder that hooks get' };
  return undefined;
}

/** The name has no random letters, which could spell a word that a guard looks for. */
function makeIn(place: string, number = 1): string {
  const path = join(place, `hooklab-${process.pid}-${number}`);
  try {
    mkdirSync(path, { mode: 0o700 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return makeIn(place, number + 1);
    throw error;
  }
  try {
    // Fails on a disk that is mounted without the right to run programs.
    writeFileSync(join(path, 'program'), '', { mode: 0o700 });
    accessSync(join(path, 'program'), constants.X_OK);
    return path;
  } catch (error) {
    rmSync(path, { recursive: true });
    throw error;
  }
}

function firstUsable(places: string[]): { place: string; path: string } | undefined {
  for (const place of places) {
    try {
      return { place: realpathSync(place), path: makeIn(realpathSync(place)) };
    } catch {
      // Read-only, or not the user's.
    }
  }
  return undefined;
}

/** Makes a folder, which the caller removes. `usedHome` is the user's real home, where hooks are given it. */
export function makeWorkFolder(usedHome?: string, places = candidates()): WorkFolder {
  const ranked = places
    .map((place) => ({ place, weight: flawOf(place, usedHome)?.weight ?? 0 }))
    .sort((a, b) => a.weight - b.weight);
  const wanted = process.env[WORK_VARIABLE];
  const chosen = wanted ? firstUsable([wanted]) : undefined;
  const made = chosen ?? firstUsable(ranked.map(({ place }) => place));
  if (!made) throw new Error(`There is no place for throw-away folders. Set ${WORK_VARIABLE} to a folder of yours.`);

  const flaw = wanted && !chosen ? `cannot be made or run in ${wanted}` : flawOf(made.place, usedHome)?.text;
  return {
    path: made.path,
    caution:
      flaw && `The throw-away project ${flaw}. Set \`${WORK_VARIABLE}\` to a folder that is more like a project's.`,
    inRepository: marksAbove(made.place).some((mark) => mark.endsWith('/.git')),
  };
}
