// Paths that start from a variable that is set only somewhere else, or that is never expanded.
import { code } from '../../engine/words';
import { replacement } from '../quick-fix';
import { startsOf } from '../reading/script';
import { isOptional } from '../reading/variables';
import type { Finding, Rule, Site } from '../rule';
import { shellLine } from './command-lines';
import { streamsOf } from './common';
import { unsetReads } from './variables';

const PLUGIN_FOLDER =
  /^([A-Z]+_)*(PLUGIN|EXTENSION|SKILL)_?(ROOT|DIR|PATH|HOME|DATA)$|^(extensionPath|pluginDir|pluginRoot)$/;
const PROJECT_FOLDER =
  /^([A-Z]+_)*(PROJECT|WORKSPACE|WORKING)_?(ROOT|DIR|PATH|FOLDER)$|^(workspaceFolder|workspaceRoot|CLAUDE_(CWD|WORKSPACE))$/;

export const rootFor = ({ hook }: Site) => (hook.pluginRoot ? 'CLAUDE_PLUGIN_ROOT' : 'CLAUDE_PROJECT_DIR');

function isForeign(name: string, { hook }: Site): boolean {
  if (name === 'CLAUDE_PLUGIN_ROOT') return !hook.pluginRoot;
  if (name === 'CLAUDE_PLUGIN_DATA') return hook.origin.source !== 'plugin';
  return name !== 'CLAUDE_PROJECT_DIR' && (PLUGIN_FOLDER.test(name) || PROJECT_FOLDER.test(name));
}

function notSetHere(name: string, site: Site): Finding & { meant?: string } {
  if (name === 'CLAUDE_PLUGIN_ROOT' || name === 'CLAUDE_PLUGIN_DATA') {
    return {
      message: `Only a plugin's hooks get ${code(name)}. This hook is not from a plugin, so the path leads nowhere.`,
      cure: 'Start from `"$CLAUDE_PROJECT_DIR"`, or load the folder as a plugin.',
    };
  }
  const inPlugin = name.endsWith('DATA') ? 'CLAUDE_PLUGIN_DATA' : 'CLAUDE_PLUGIN_ROOT';
  const meant = PROJECT_FOLDER.test(name) ? 'CLAUDE_PROJECT_DIR' : site.hook.pluginRoot && inPlugin;
  return {
    message: `Claude Code sets no variable ${code(name)}, so the path that starts with it leads nowhere.`,
    cure: meant ? `Use ${code(meant)}.` : 'Start from `"$CLAUDE_PROJECT_DIR"`.',
    meant,
  };
}

const foreignVariable: Rule = {
  id: 'variable-set-elsewhere',
  severity: 'error',
  inHook(site, project) {
    const { source, hook } = site;
    if (hook.handler.type !== 'command') return undefined;
    const read = unsetReads(site, project, (name) => isForeign(name, site)).find((one) => {
      const mayBeSet = !one.passage.inline && !one.fromEnvironment && !source.complete && !/^CLAUDE_/.test(one.name);
      return !mayBeSet && !isOptional(one);
    });
    if (!read) return undefined;
    const { meant, ...found } = notSetHere(read.name, site);
    const location = read.passage.locate(read.offset);
    const find = new RegExp(`\\b${read.name}\\b`);
    // Another program that reads the same file may depend on the name.
    const isSlip = meant && /^(CLAUDE_|PLUGIN_|PROJECT_)/.test(read.name);
    return {
      ...found,
      location,
      quickFix: isSlip ? replacement(project.files, location, { find, replace: meant }) : undefined,
    };
  },
  inRun(sighting) {
    // Any other variable may come from the user's shell, so only a run shows that it does not.
    const { stderr, exitCode } = streamsOf(sighting);
    if (!stderr || exitCode === 0) return undefined;
    for (const { written } of startsOf(sighting.hook)) {
      const [, name, rest] = /^\$\{?(\w+)\}?(\/.*)/.exec(written) ?? [];
      if (!name || !rest || ![' ', "'"].some((before) => stderr.includes(before + rest))) continue;
      return {
        message: `${code(name)} is not set here, so the hook looked for ${code(rest)} and never started.`,
        cure: `Start from ${code(`"\${${rootFor(sighting)}}"`)}, or set the variable under \`env\` in the settings.`,
      };
    }
    return undefined;
  },
};

const UNEXPANDED = /'(\$\{?CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA)\b\}?(?:\/[^'"$`\\]*)?)'/;

const singleQuoted: Rule = {
  id: 'single-quoted-variable',
  severity: 'error',
  inHook({ hook, source }, { files }) {
    const [written, path] = UNEXPANDED.exec(shellLine(hook)) ?? [];
    if (!written || !path) return undefined;
    // Inside double quotes, or as the code of an inner shell, it is expanded after all.
    const isWord = source.passages
      .at(-1)
      ?.shell.calls.some(
        ({ program, args, text }) =>
          text.includes(written) && !args.includes('-c') && [program, ...args].some((word) => word.startsWith(path)),
      );
    if (!isWord) return undefined;
    const { location } = hook.origin;
    const change = { find: written, replace: `\\"${path}\\"`, title: 'Use double quotes' };
    return {
      message: `The shell expands nothing inside single quotes, so ${code(written)} names no file.`,
      cure: `Write ${code(`"${path}"`)}.`,
      quickFix: location?.file.endsWith('.json') ? replacement(files, location, change) : undefined,
    };
  },
};

export const ELSEWHERE_RULES = [foreignVariable, singleQuoted];
