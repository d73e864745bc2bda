import { marketplaceIn } from '@/lib/config/plugins/marketplace';
import { UNSEEN_PROJECT } from '@/lib/hosts/browser/messages';
import { declaresHooks } from '@/lib/hosts/shared/usual-module';
import { isModulePath, isPythonModule } from '../editor/new-file';
import { OfferedFiles } from './offered-files';
import { type PickedFile, readText, unenteredFolder } from './picked-files';

export const isScenarioPath = (path: string) => /\.hooks( ?\(\d+\))?\.(ya?ml|json)$/.test(path);

/** Where picked files belong in a project, and what they are to it. */
export interface Layout {
  name: string;
  /** With paths from the top of the project. */
  offered: PickedFile[];
  /** Paths to read, whether or not a hook leads to them. */
  wanted?: string[];
  callbacks?: string;
  plugins?: string[];
  /** Sentences for the visitor. */
  notes?: string[];
}

const REST_UNSEEN = unenteredFolder(UNSEEN_PROJECT);
const PERSONAL = 'Its settings name scripts in ~/.claude, so it was opened as your personal folder.';
const SETTINGS = ['settings.json', 'settings.local.json'];
const USUAL_MODULE = /^(src\/)?hooks\.(m?[jt]s|py)$/;
const HOME_PATH = /(?:~|\$HOME|\$\{HOME\})\\?"?\/(\.claude\/[\w./-]+)/g;

const textOf = async (picked: PickedFile | undefined) => (picked ? readText(await picked.file()) : '');

async function usualCallbacks(offered: PickedFile[]): Promise<string | undefined> {
  for (const picked of offered.filter(({ path }) => USUAL_MODULE.test(path))) {
    if (declaresHooks(await textOf(picked))) return picked.path;
  }
}

/** A browser does not say where a folder lies, but personal settings name their own scripts through the home. */
async function isPersonal(offered: PickedFile[]): Promise<boolean> {
  const settings = await textOf(offered.find(({ path }) => path === '.claude/settings.json'));
  return [...settings.matchAll(HOME_PATH)].some(([, named]) => offered.some(({ path }) => path === named));
}

export async function folderLayout(picked: PickedFile[]): Promise<Layout> {
  const tops = new Set(picked.map(({ path }) => path.split('/')[0]));
  const [name = ''] = tops;
  if (tops.size > 1) return { name: 'Dropped files', offered: [...picked, REST_UNSEEN] };
  const has = (path: string) => picked.some((each) => each.path === `${name}/${path}`);
  const moved = (to: string) => picked.map((each) => ({ ...each, path: to + each.path.slice(name.length + 1) }));
  const isProject = SETTINGS.some((file) => has(`.claude/${file}`));
  const isPlugin = name !== '.claude' && (has('hooks/hooks.json') || has('.claude-plugin/plugin.json'));
  const market = await new OfferedFiles(moved('')).serve(marketplaceIn);
  const plugins = [...new Set([...(isPlugin ? ['.'] : []), ...market.plugins])];
  if (isPlugin && !isProject && plugins.length === 1) return { name, offered: picked, plugins: [name] };
  const isClaudeFolder = name === '.claude' || (!isProject && plugins.length === 0 && SETTINGS.some(has));
  const offered = moved(isClaudeFolder ? '.claude/' : '');
  if (await isPersonal(offered)) {
    const own = offered.filter(({ path }) => path.startsWith('.claude/'));
    return { name, offered: own.map((each) => ({ ...each, path: `~/${each.path}` })), notes: [PERSONAL] };
  }
  return {
    name,
    offered: isClaudeFolder ? [...offered, REST_UNSEEN] : offered,
    callbacks: await usualCallbacks(offered),
    plugins: plugins.length > 0 ? plugins : undefined,
    notes: market.notes,
  };
}

/** Files without their folders go where Claude Code would look for them. */
export function looseLayout(picked: PickedFile[]): Layout {
  const names = picked.map(({ path }) => path);
  const jsonNames = names.filter((name) => name.endsWith('.json') && !isScenarioPath(name));
  const renamed = jsonNames.some((name) => SETTINGS.includes(name)) ? undefined : jsonNames[0];
  function place(name: string): string {
    if (name === renamed) return '.claude/settings.json';
    if (SETTINGS.includes(name)) return `.claude/${name}`;
    return jsonNames.length > 0 && !isScenarioPath(name) ? `.claude/hooks/${name}` : name;
  }
  const modules = jsonNames.length > 0 ? [] : names.filter((name) => isModulePath(name) || isPythonModule(name));
  return {
    name: names.join(', '),
    offered: [...picked.map((each) => ({ ...each, path: place(each.path) })), REST_UNSEEN],
    wanted: jsonNames.length > 0 ? names.filter((name) => !isScenarioPath(name)).map(place) : modules,
    callbacks: modules.find((name) => name.startsWith('hooks.')) ?? modules[0],
  };
}
