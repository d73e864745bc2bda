// The frontmatter of skills and slash commands: their names, hooks and tools.
import path from 'path-browserify';
import type { DefinitionFolder } from './definition-folders';
import { type Frontmatter, markdownFiles, readFrontmatter, unreadFrontmatter } from './frontmatter';
import { readHooks } from './hook-table';
import type { Launch } from './launch';
import { pluginDataFolder } from './paths';
import { MANIFEST } from './plugins/read';
import type { Findings } from './problems';
import type { PermissionRule, ProjectFiles, SkillEntry } from './types';
import { isOn, splitRules, stringsIn } from './values';

export interface Skill extends Findings, SkillEntry {
  rules: PermissionRule[];
  isBundled: boolean;
}

interface SkillFile {
  file: string;
  /** The name that its place gives it. */
  name: string;
  isCommand?: boolean;
  /** What a manifest gives it in place of its frontmatter's. */
  allowedTools?: unknown;
  folder: DefinitionFolder;
}

const KEYS = ['hooks', 'allowed-tools', 'disallowed-tools', 'disable-model-invocation', 'paths', 'context'];
const SHELL_COMMAND = /(^|\s)!`|^```!/m;

function skillFiles(folder: DefinitionFolder, files: ProjectFiles): SkillFile[] {
  const commands = folder.commands
    .flatMap((at) => markdownFiles(at, files))
    .map(({ file, way }) => {
      const own = path.basename(file, '.md');
      return { file, folder, name: (own === 'SKILL' ? way : [...way, own]).join(':'), isCommand: true };
    });
  const isSkill = (at: string) => files.kind(`${at}/SKILL.md`) === 'file';
  const skills = folder.skills
    .flatMap((at) => (folder.plugin && isSkill(at) ? at : files.list(at).map((name) => `${at}/${name}`)))
    .filter(isSkill)
    .map((at) => ({ file: `${at}/SKILL.md`, folder, name: path.basename(at) }));
  const listed = (folder.listed ?? []).map(({ file = `${folder.plugin?.root}/${MANIFEST}`, ...entry }) => ({
    ...entry,
    file,
    folder,
    isCommand: true,
  }));
  return [...commands, ...listed, ...skills];
}

/** A plugin's skill goes by the name in its frontmatter, and any other by its folder's. Both answer to either. */
function naming({ name, isCommand, folder: { plugin }, file }: SkillFile, written: unknown) {
  const own = !isCommand && typeof written === 'string' && written ? written : undefined;
  if (!plugin) return { name, aliases: own ? [own] : [] };
  const byFolder = path.dirname(file) === plugin.root ? [] : [`${plugin.name}:${name}`];
  return { name: `${plugin.name}:${own ?? name}`, aliases: own ? [own, ...byFolder] : [] };
}

function toolRules(name: string, { value, locate }: Frontmatter, places: Record<string, string | undefined>) {
  const rulesOf = (key: string, behavior: 'allow' | 'deny') =>
    splitRules(value[key]).map(
      (text): PermissionRule => ({
        behavior,
        text: text.replace(/\$\{(CLAUDE_\w+)\}/g, (whole, place) => places[place] ?? whole),
        origin: { source: 'skill', name, location: locate([key]) },
        ...(behavior === 'deny' && { added: true }),
      }),
    );
  return [...rulesOf('allowed-tools', 'allow'), ...rulesOf('disallowed-tools', 'deny')];
}

/** The patterns that `*.{ts,tsx}` stands for. Only the first list is opened. */
function withoutBraces(pattern: string): string[] {
  const [, start, choices, end] = /^(.*?)\{(.*?)\}(.*)$/.exec(pattern) ?? [];
  return choices?.split(',').map((choice) => `${start}${choice}${end}`) ?? [pattern];
}

function readSkill(found: SkillFile, { files, configRoot, configFolder }: Launch): Skill {
  const { plugin } = found.folder;
  const document = readFrontmatter(found.file, files, KEYS);
  if (found.allowedTools) document.value['allowed-tools'] = found.allowedTools;
  const { name, aliases } = naming(found, document.value.name);
  const own = found.isCommand ? undefined : path.dirname(found.file);
  const origin = { source: 'skill', name } as const;
  const { groups, problems } = readHooks({ document, origin, id: `skill:${name}`, pluginRoot: plugin?.root ?? own });
  const rules = toolRules(name, document, {
    CLAUDE_PROJECT_DIR: configRoot,
    CLAUDE_SKILL_DIR: own,
    CLAUDE_PLUGIN_ROOT: plugin?.root,
    CLAUDE_PLUGIN_DATA: plugin && pluginDataFolder(configFolder, plugin.id),
  });
  const paths = stringsIn(document.value.paths)
    .flatMap((list) => list.match(/(?:\{.*?\}|[^,\s])+/g) ?? [])
    .flatMap(withoutBraces);
  return {
    name,
    aliases,
    groups,
    problems: [...problems, ...unreadFrontmatter(found.file, files, KEYS)],
    rules,
    isBundled: plugin !== undefined,
    unfollowed: stringsIn([
      document.value.context === 'fork' && '`context: fork`',
      SHELL_COMMAND.test(files.read(found.file) ?? '') && 'a shell command in its text',
    ]),
    ...(paths.length > 0 && { paths }),
    ...(isOn(document.value['disable-model-invocation']) && { refusal: 'it has `disable-model-invocation`' }),
  };
}

/** Of two with one name the later wins, and any skill beats a command. */
export function readSkills(folders: DefinitionFolder[], launch: Launch): Skill[] {
  const found = folders.flatMap((folder) => skillFiles(folder, launch.files));
  const inOrder = [...found.filter(({ isCommand }) => isCommand), ...found.filter(({ isCommand }) => !isCommand)];
  const skills = inOrder.map((file) => readSkill(file, launch));
  return [...new Map(skills.map((skill) => [skill.name, skill])).values()];
}
