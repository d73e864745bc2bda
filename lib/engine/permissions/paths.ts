// Which files a call touches, and what path rules say about them.
import ignore from 'ignore';
import path from 'path-browserify';
import { absolutePath, pathWithin } from '../../config/paths';
import type { PermissionRule } from '../../config/types';
import type { Folders } from '../../protocol/placeholders';
import { type PatternRule, patternRules } from './rule';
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
  if (!kind) return undefined;
  const given = absolutePath(String(input[kind.field] ?? '.'), folders);
  // Glob searches from the folder that its pattern starts with.
  const start = tool === 'Glob' && String(input.pattern).replace(/[^/]*([*?[{].*)?$/s, '');
  return { path: start ? path.resolve(given, start) : given, writes: kind.writes };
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
  if (!/^[^/]+\/\*\*$/.test(glob) || glob.startsWith('**/')) return { base: project, glob };
  return { base: project, glob: anyDepth ? `**/${glob}` : `/${glob}` };
}

/** Without its `/**`, a pattern covers the folder itself too. */
const asIgnored = (glob: string) =>
  glob
    .replace(/\/{2,}/g, '/')
    .replace(/(.)\/\*\*$/, '$1')
    .replace(/^\*\*(?=[^/])/, '*');

/** Whether a path fits the first pattern, unless the negations among the later ones take it out, as in gitignore. */
export function fitsPath(patterns: string[], target: string, anchoring: Anchoring): boolean {
  const anchored = patterns.map((pattern) => {
    const { base, glob } = anchor(pattern.replace(/^!/, ''), anchoring);
    const line = asIgnored(anchoring.anyDepth ? glob.replace(/^#/, '\\#') : glob);
    return { base, line: pattern.startsWith('!') ? `!${line}` : line };
  });
  const base = anchored[0]?.base ?? '/';
  const lines = anchored.filter((one) => one.base === base).map(({ line }) => line);
  const relative = pathWithin(base, target);
  return Boolean(relative && ignore({ allowRelativePaths: true }).add(lines).ignores(relative));
}

/** Only `Read(…)` and `Edit(…)` rules are about paths; `Edit` stands for every tool that writes. */
export function pathRule(state: PermissionState, behavior: PermissionRule['behavior'], access: FileAccess) {
  const { project, home } = state.files;
  const bases = new Set(behavior === 'allow' ? [state.cwd] : [state.cwd, project, ...state.additionalDirectories]);
  const rules = patternRules(state, behavior, access.writes ? 'Edit' : 'Read');
  const fits = ({ pattern, rule }: PatternRule, index: number) => {
    const negates = (later: PatternRule) =>
      later.pattern.startsWith('!') && later.rule.origin.source === rule.origin.source;
    const patterns = [
      pattern,
      ...rules
        .slice(index + 1)
        .filter(negates)
        .map((later) => later.pattern),
    ];
    const anchoring = { home, root: rule.root ?? project, anyDepth: behavior !== 'allow' };
    return [...bases].some((base) => fitsPath(patterns, access.path, { ...anchoring, project: base }));
  };
  return rules.find(fits)?.rule;
}

/** What may be edited may be read. */
export function allowingRule(state: PermissionState, access: FileAccess): PermissionRule | undefined {
  return pathRule(state, 'allow', access) ?? pathRule(state, 'allow', { ...access, writes: true });
}

export function isInWorkspace(
  target: string,
  state: Pick<PermissionState, 'files' | 'additionalDirectories'>,
): boolean {
  return [state.files.project, ...state.additionalDirectories].some(
    (folder) => pathWithin(folder, target) !== undefined,
  );
}
