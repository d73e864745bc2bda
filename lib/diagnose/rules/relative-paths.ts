// A hook runs in the folder that Claude's shell is in, so a `cd` changes what its relative paths mean.
import { shownPath } from '../../config/paths';
import type { ProjectFiles } from '../../config/types';
import { code } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import { replacement } from '../quick-fix';
import type { Passage } from '../reading/passage';
import { isRelative } from '../reading/script';
import type { Rule, Sighting, Site } from '../rule';
import { refuses } from '../source';
import { shellLine } from './command-lines';
import { streamsOf } from './common';

const CHANGES_FOLDER = /(^|[\s;&(])(cd|pushd) |\bchdir\(|--directory\b/;

/** The folder that the hook ran in, where that is not the project's. */
function movedTo({ phase }: Sighting, files: ProjectFiles): string | undefined {
  const { cwd } = phase.input;
  return typeof cwd === 'string' && cwd !== files.project && files.kind(cwd) === 'folder' ? cwd : undefined;
}

const isBeforeAnyCd = ({ group }: Site) =>
  group.event === 'Setup' || (group.event === 'SessionStart' && group.matcher === 'startup');

const relativeScript: Rule = {
  id: 'relative-script-path',
  severity: 'warning',
  prefersRun: true,
  inHook(site, { files }) {
    const { hook, source } = site;
    const { script } = source;
    if (!script || !isRelative(script) || CHANGES_FOLDER.test(hook.signature)) return undefined;
    const inner = script.written.replace(/^\.\//, '');
    const from = (root: string) =>
      `Write ${code(shellLine(hook) ? `"\${${root}}"/${inner}` : `\${${root}}/${inner}`)}.`;
    // A plugin may well mean a script of the project that it is used in, above all where it first tests for one.
    if (hook.pluginRoot && !script.amongOthers && files.kind(`${hook.pluginRoot}/${inner}`) === 'file') {
      return {
        severity: script.text === undefined ? 'error' : 'warning',
        message: `${code(script.written)} is looked for in the user's current folder, not beside this file.`,
        cure: from('CLAUDE_PLUGIN_ROOT'),
      };
    }
    if ((hook.pluginRoot && script.text === undefined) || isBeforeAnyCd(site)) return undefined;
    const { location } = hook.origin;
    const isCertain = script.text !== undefined && !hook.pluginRoot && /^[\w ./-]+$/.test(shellLine(hook));
    const change = {
      find: script.written,
      replace: `\\"\${CLAUDE_PROJECT_DIR}\\"/${inner}`,
      title: 'Start from the project',
    };
    return {
      message: `${code(script.written)} is relative to the current folder, so the script is not found once Claude has changed folder.`,
      cure: from('CLAUDE_PROJECT_DIR'),
      quickFix: isCertain && location?.file.endsWith('.json') ? replacement(files, location, change) : undefined,
    };
  },
  inRun(sighting, { files }) {
    const folder = movedTo(sighting, files);
    if (!folder) return undefined;
    const { script } = sighting.source;
    if (script?.text === undefined || !isRelative(script)) return undefined;
    if (CHANGES_FOLDER.test(sighting.hook.signature) || files.kind(`${folder}/${script.written}`)) return undefined;
    const isBlock = streamsOf(sighting).exitCode === 2 && sighting.run.tone === 'block';
    return {
      severity: 'error',
      message: `Claude had changed to ${code(shownPath(folder, files))}, where there is no ${code(script.written)}, so the script never started${isBlock ? ', and the error counted as a block' : ' and checked nothing'}.`,
      cure: `Write ${code(`"\${CLAUDE_PROJECT_DIR}"/${script.written.replace(/^\.\//, '')}`)}.`,
    };
  },
};

const OPENED = /\b(?:open|Path|exists|isfile|(?:readFile|exists|stat)Sync|readFile)\(\s*["']([\w.][\w./-]*)["']/g;
const READERS = /^(source|\.|cat|grep|jq|test|\[|bash|sh|node|python3?)$/;

/** The files of the project that code reads by a relative path. */
function relativeReads(passage: Passage, files: ProjectFiles): { path: string; offset: number }[] {
  const opened = [...passage.code.matchAll(OPENED)].map(({ 1: path = '', index: offset }) => ({ path, offset }));
  const named =
    passage.language === 'shell'
      ? [...passage.code.matchAll(/(?:\[ (?:! )?-[efrs] |< ?|^\s*\w+=)["']?([\w.][\w./-]*)/gm)]
      : [];
  const given = passage.shell.calls
    .filter(({ program }) => READERS.test(program))
    .flatMap(({ args, offset }) => args.slice(-1).map((path) => ({ path, offset })));
  return [
    ...opened,
    ...given,
    ...named.map(({ 0: whole, 1: path = '', index }) => ({ path, offset: index + whole.length })),
  ].filter(({ path }) => /^[\w.][\w./-]*$/.test(path) && files.kind(`${files.project}/${path}`) === 'file');
}

function ownReads({ source, group }: Site, files: ProjectFiles) {
  const [passage] = source.passages;
  if (!passage || !EVENTS[group.event].guards || !refuses(source) || CHANGES_FOLDER.test(source.code)) return [];
  return relativeReads(passage, files)
    .filter(({ path }) => path !== source.script?.written)
    .map(({ path, offset }) => ({ path, location: passage.locate(offset) }));
}

const FROM_PROJECT = 'Start the path from `CLAUDE_PROJECT_DIR`, or change to that folder first.';

const relativeFile: Rule = {
  id: 'relative-file-path',
  severity: 'warning',
  prefersRun: true,
  inHook(site, { files }) {
    // Other files, such as package.json, may be meant to be those of the current folder.
    const read =
      site.hook.handler.type === 'command' && ownReads(site, files).find(({ path }) => /^(\.\/)?\.claude\//.test(path));
    return (
      read && {
        message: `This guard reads ${code(read.path)} from the current folder, so it does not find it once Claude has changed folder.`,
        cure: FROM_PROJECT,
        location: read.location,
      }
    );
  },
  inRun(sighting, { files }) {
    const folder = sighting.hook.handler.type === 'command' && movedTo(sighting, files);
    const read = folder && ownReads(sighting, files).find(({ path }) => !files.kind(`${folder}/${path}`));
    if (!folder || !read) return undefined;
    return {
      message: `Claude had changed to ${code(shownPath(folder, files))}, where this guard finds no ${code(read.path)}.`,
      cure: FROM_PROJECT,
      location: read.location,
    };
  },
};

export const RELATIVE_PATH_RULES = [relativeScript, relativeFile];
