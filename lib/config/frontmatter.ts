// Hooks in the frontmatter of skills, slash commands and subagents.
import path from 'path-browserify';
import { isObject, type JsonObject } from '../protocol/json';
import { type ConfigDocument, frontmatterDocument, frontmatterOf } from './document';
import { readHooks } from './hook-table';
import { shownPath } from './paths';
import type { Findings } from './problems';
import { splitRules } from './rules';
import type { PrivilegedSkill, ProjectFiles } from './types';

/** A folder with skills/, commands/ and agents/ in it. A plugin's names start with its own. */
export interface DefinitionFolder {
  path: string;
  plugin?: string;
}

function readFrontmatter(file: string, files: ProjectFiles): (ConfigDocument & { value: JsonObject }) | undefined {
  const text = frontmatterOf(files.read(file) ?? '');
  // Most definitions have neither key, and parsing YAML for each would slow every case.
  if (!/^["']?(hooks|allowed-tools)["']?\s*:/m.test(text)) return undefined;
  const document = frontmatterDocument(shownPath(file, files), text);
  return { ...document, value: isObject(document.value) ? document.value : {} };
}

function markdownFiles(folder: string, files: ProjectFiles): string[] {
  return files
    .list(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`);
}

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
    const document = readFrontmatter(file, files);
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

/** Of two subagents with one name, the later wins. */
export function readAgents(folders: DefinitionFolder[], files: ProjectFiles): Findings[] {
  const agents = new Map<string, Findings>();
  for (const file of folders.flatMap((folder) => markdownFiles(`${folder.path}/agents`, files))) {
    const document = readFrontmatter(file, files);
    if (!document) continue;
    const name = typeof document.value.name === 'string' ? document.value.name : path.basename(file, '.md');
    const { groups, problems } = readHooks({ document, origin: { source: 'agent', name }, id: `agent:${name}` });
    for (const group of groups) if (group.event === 'Stop') group.event = 'SubagentStop';
    agents.set(name, { groups, problems });
  }
  return [...agents.values()];
}
