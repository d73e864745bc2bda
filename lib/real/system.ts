// The parts of this machine that a sandbox gets, so that hooks find their programs.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { isWithin } from '../hosts/node/paths';

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
/** What programs need in order to start. The rest of /etc may hold secrets, or a policy that the case never gave. */
const SETTINGS_OF_PROGRAMS =
  /^(alternatives|ld\.so\..*|ld-musl.*|localtime|os-release|python.*|perl|php|java.*|terminfo)$/;

const isSystem = (path: string) => SYSTEM_FOLDERS.some((folder) => isWithin(folder, path));

/** `HOME` may name another folder than the account does. A service's home may be `/` or `/bin`, which hold nothing private. */
function homes(): string[] {
  const named = [homedir()];
  try {
    named.push(userInfo().homedir);
  } catch {
    // A container may run as a user that has no account.
  }
  const isPrivate = (home: string) =>
    !SYSTEM_PATH.some((folder) => isWithin(home, folder)) && basename(home) !== 'sbin';
  return named
    .filter(existsSync)
    .map((home) => realpathSync(home))
    .filter(isPrivate);
}

/** Node's folder, and the `bin` folders of `PATH` that lie outside the home folder. */
function programFolders(hidden: string[]): string[] {
  const ofNode = dirname(process.execPath);
  const isShown = (folder: string) =>
    folder === ofNode || (existsSync(folder) && !hidden.some((home) => isWithin(home, realpathSync(folder))));
  const wanted = new Set([...(process.env.PATH ?? '').split(delimiter), ofNode, ...SYSTEM_PATH]);
  return [...wanted].filter((folder) => folder.startsWith('/') && basename(folder) === 'bin' && isShown(folder));
}

export const hasTmux = () => programFolders(homes()).some((folder) => existsSync(join(folder, 'tmux')));

/** Bubblewrap's arguments for them, all read-only. */
export function systemArguments(): string[] {
  const hidden = homes();
  const programs = programFolders(hidden);
  const system = SYSTEM_FOLDERS.flatMap((path) => {
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? ['--symlink', readlinkSync(path), path] : ['--ro-bind-try', path, path];
  });
  const isMissing = (path: string) => !isSystem(path) || hidden.some((home) => isWithin(home, path));
  const further = [...programs.flatMap((bin) => [bin, join(bin, '../lib')]), process.execPath].filter(isMissing);
  const settings = readdirSync('/etc').filter((name) => SETTINGS_OF_PROGRAMS.test(name));
  return [
    ...system,
    ...hidden.filter(isSystem).flatMap((home) => ['--tmpfs', home]),
    ...[...settings.map((name) => `/etc/${name}`), ...further].flatMap((path) => ['--ro-bind-try', path, path]),
    ...['--setenv', 'PATH', programs.join(delimiter)],
  ];
}
