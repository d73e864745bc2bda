// Paths that exist only on their author's machine.
import { code } from '../../engine/words';
import type { Passage } from '../reading/passage';
import { type Start, startOf, startsOf } from '../reading/script';
import type { Finding, Project, Rule, Sighting, Site } from '../rule';
import { streamsOf } from './common';
import { rootFor } from './elsewhere';

const IN_A_HOME =
  /^(\/(Users|home)\/(?!(linuxbrew|Shared)\/)[^/]+\/|\/root\/|(\/mnt)?\/[a-z]\/Users\/|[A-Za-z]:[\\/]*Users)./;
const OPENED =
  /(?:\b(?:open|require|import|readFileSync|sys\.path\.(?:insert|append))\((?:0, *)?|\bfrom )["'](\/[^"'\n]+)["']/g;

/** A variable with a path, without whose file the script gives up. */
const TESTED = /^(\w+)=["']?(\/[^"'\s]+)["']?\n+\[+ -[efx] "?\$\{?\1\}?"? \]+ \|\| exit/gm;

const isShared = ({ hook }: Site) => !['user', 'local', 'managed', 'sdk'].includes(hook.origin.source);

function cureFor(site: Site): string {
  const place = site.hook.pluginRoot ? 'plugin' : 'project';
  return `Keep the file in the ${place}, and start its path from ${code(`"\${${rootFor(site)}}"`)}.`;
}

function notHere(site: Site, path: string): Finding {
  return {
    message: `${code(path)} lies in one person's home folder, and is not on this machine.`,
    cure: cureFor(site),
  };
}

/** The paths that code is sure to start, load or enter. A guard also names paths that it only protects. */
function pathsUsed({ shell, code: text }: Passage): { path: string; offset: number }[] {
  const called = shell.calls
    .filter(({ conditional }) => !conditional)
    .flatMap(({ program, args, offset }) => {
      const target = program === 'cd' ? args[0] : startOf([program, ...args])?.written;
      return [program, target ?? ''].map((path) => ({ path, offset }));
    });
  const opened = [...text.matchAll(OPENED)].map(({ 1: path = '', index: offset }) => ({ path, offset }));
  const tested = [...text.matchAll(TESTED)].map(({ 2: path = '', index: offset }) => ({ path, offset }));
  return [...called, ...opened, ...tested].filter(({ path }) => IN_A_HOME.test(path));
}

/** The path from the plugin's root of its own copy of a file that it names through the home folder. */
function ownCopy({ written }: Start, { hook }: Site, { files }: Project): string | undefined {
  if (hook.origin.source !== 'plugin' || !/^(~|\$\{?HOME\}?)\//.test(written)) return undefined;
  const steps = written.split('/');
  const tails = steps.map((_, index) => steps.slice(index).join('/'));
  return tails.find((tail) => files.kind(`${hook.pluginRoot}/${tail}`) === 'file');
}

function neverStarted(sighting: Sighting): Finding | undefined {
  const { script } = sighting.source;
  if (!script || script.text !== undefined || !/^(~|\$\{?HOME\}?)\//.test(script.written)) return undefined;
  return {
    message: `${code(script.written)} is not in the home folder of this run, so the hook never started. Nor will it for anyone else who lacks that file.`,
    cure: cureFor(sighting),
  };
}

const pathInHome: Rule = {
  id: 'path-in-home',
  severity: 'error',
  inHook(site, project) {
    const { files } = project;
    for (const start of startsOf(site.hook)) {
      const copy = ownCopy(start, site, project);
      if (!copy) continue;
      return {
        severity: 'warning',
        message: `${code(start.written)} exists only where someone has put it there, and installing the plugin does not.`,
        cure: `Write ${code(`"\${CLAUDE_PLUGIN_ROOT}"/${copy}`)}.`,
      };
    }
    for (const passage of site.source.passages) {
      for (const { path, offset } of pathsUsed(passage)) {
        const location = passage.locate(offset);
        if (!files.kind(path)) return { ...notHere(site, path), location };
        // A scenario's `{{project}}` may well be filled in with a folder below a home.
        const isFilledIn = /\/hooklab[^/]*\//.test(path) && path.startsWith(files.project);
        if (isFilledIn || !isShared(site)) continue;
        const message = `${code(path)} lies in one person's home folder, so for everyone else the hook fails.`;
        return { severity: 'warning', message, cure: cureFor(site), location };
      }
    }
    return undefined;
  },
  inRun(sighting, { files }) {
    const { stderr } = streamsOf(sighting);
    if (!/not found|No such file|Cannot find module|ENOENT|can't open/i.test(stderr)) return undefined;
    const isNamed = (path: string) => sighting.source.code.includes(path.split('/').slice(0, 3).join('/'));
    const path = stderr.match(/\/[^\s'":]+/g)?.find((one) => IN_A_HOME.test(one) && isNamed(one) && !files.kind(one));
    return path ? notHere(sighting, path) : isShared(sighting) && neverStarted(sighting);
  },
};

export const HOME_PATH_RULES = [pathInHome];
