// Hooks and allowed tools in the frontmatter of skills and slash commands.
import path from 'path-browserify';
import { type DefinitionFolder, markdownFiles, readFrontmatter } from './frontmatter';
import { readHooks } from './hook-table';
import type { Findings } from './problems';
import { splitRules } from './rules';
import type { PrivilegedSkill, ProjectFiles } from './types';

/** A skill goes by its folder's name, whatever its frontmatter says. Of two with one name, the later wins. */
function skillFiles(folders: DefinitionFolder[], files: ProjectFiles) {
  const found = new Map<string, { file: string; root: string }>();
  for (const folder of folders) {
    const add = (name: string, file: string) =>
      found.set(folder.plugin ? `${folder.plugin}:${name}` : name, {
        file,
        root: folder.plugin ? folder.path : path.dirname(file),
      });
    for (const file of markdownFiles(`${folder.path}/commands`, files)) add(path.basename(file, '.md'), file);
    for (const name of files.list(`${folder.path}/skills`)) add(name, `${folder.path}/skills/${name}/SKILL.md`);
  }
  return found;
}

export function readSkills(folders: DefinitionFolder[], files: ProjectFiles): (Findings & PrivilegedSkill)[] {
  return [...skillFiles(folders, files)].flatMap(([name, { file, root }]) => {
    const document = readFrontmatter(file, files, ['hooks', 'allowed-tools']);
    if (!document) return [];
    const origin = { source: 'skill', name } as const;
    const { groups, problems } = readHooks({ document, origin, id: `skill:${name}`, pluginRoot: root });
    const rules = splitRules(document.value['allowed-tools']).map((text) => ({
      behavior: 'allow' as const,
      text,
      origin: { ...origin, location: document.locate(['allowed-tools']) },
    }));
    return { name, rules, groups, problems };
  });
}
