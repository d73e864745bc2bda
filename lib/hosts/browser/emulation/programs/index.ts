import { basename } from 'path-browserify';
import type { Process, Program } from '../process';
import { python, uv } from '../python/programs';
import { bun, node, npx, tsx } from '../scripts/programs';
import { runShell } from '../shell/start';
import { md5sum, sha1sum, sha256sum } from './checksums';
import { date } from './date';
import { grep } from './grep';
import { jq } from './jq';
import { paste, rev, tac, uniq } from './lines';
import { cat, printenv, realpath, sleep, tee, uname, wc, which } from './plain';
import { sed } from './sed';
import { sort } from './sort';
import { basename as basenameProgram, cmp, cut, dirname, headOrTail } from './text';
import { tr } from './tr';
import { isUtility, runUtility } from './utilities';
import { env, nohup, timeout, xargs } from './wrappers';

const printing = (text: string) => (process: Process) => {
  process.stdout.write(`${text}\n`);
  return 0;
};

/** For programs that behave like bash's builtin of the same name. */
const asBuiltin: Program = (process) =>
  runShell({ ...process, args: ['-c', '"$0" "$@"', basename(process.name), ...process.args] }, 'bash');

const PROGRAMS: Record<string, Program> = {
  '[': asBuiltin,
  basename: basenameProgram,
  bash: (process) => runShell(process, 'bash'),
  bun,
  cat,
  cmp,
  cut,
  dash: (process) => runShell(process, 'dash'),
  date,
  dirname,
  echo: asBuiltin,
  egrep: (process) => grep({ ...process, args: ['-E', ...process.args] }),
  env,
  false: asBuiltin,
  fgrep: (process) => grep({ ...process, args: ['-F', ...process.args] }),
  grep,
  head: headOrTail,
  hostname: printing('sandbox'),
  jq,
  md5sum,
  node,
  nohup,
  npx,
  paste,
  printenv,
  printf: asBuiltin,
  pwd: asBuiltin,
  python,
  python3: python,
  readlink: realpath,
  realpath,
  rev,
  sed,
  sh: (process) => runShell(process, 'dash'),
  sha1sum,
  sha256sum,
  sleep,
  sort,
  tac,
  tail: headOrTail,
  tee,
  test: asBuiltin,
  timeout,
  tr,
  true: asBuiltin,
  tsx,
  uname,
  uniq,
  uv,
  wc,
  which,
  whoami: printing('user'),
  xargs,
};

export function findProgram(name: string): Program | undefined {
  if (isUtility(name)) return runUtility;
  return Object.hasOwn(PROGRAMS, name) ? PROGRAMS[name] : undefined;
}
