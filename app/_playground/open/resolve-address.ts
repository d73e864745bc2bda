import * as v from 'valibot';
import type { CaseTrace } from '@/lib/engine/trace';
import { isHookEvent } from '@/lib/protocol/names';
import { decodeLink } from '@/lib/share/link';
import { parseSnapshot } from '@/lib/share/snapshot';
import { BASE_PATH } from '../../_ui/base-path';
import { titleOf } from '../store/work';
import { PYTHON_SUFFIX } from './addresses';
import { eventStarter } from './event-starter';
import type { Found } from './found';
import { openTrace } from './open-trace';

/** By the query's key: where the build puts such snapshots, and how they open. */
const GENERATED = {
  example: { folder: 'examples', origin: 'Example', panel: 'event' },
  recording: { folder: 'recordings', origin: 'Recording', panel: 'tests' },
  diagnosis: { folder: 'diagnoses', origin: 'Mistake', panel: 'problems' },
} as const;

const projectSchema = v.object({
  name: v.string(),
  snapshots: v.array(v.object({ label: v.string(), snapshot: v.pipe(v.unknown(), v.transform(parseSnapshot)) })),
  skipped: v.optional(v.array(v.string())),
});

async function fetchText(path: string, missing: string): Promise<string> {
  const response = await fetch(`${BASE_PATH}/${path}`);
  if (!response.ok) throw new Error(missing);
  return response.text();
}

async function fetchJson(path: string, missing: string): Promise<unknown> {
  return JSON.parse(await fetchText(path, missing));
}

/** Without it, the example only takes longer to show its verdict. */
async function fetchFirstTrace(id: string): Promise<CaseTrace | undefined> {
  const json = await fetchJson(`generated/traces/example-${encodeURIComponent(id)}.json`, '').catch(() => null);
  return (json as CaseTrace | null) ?? undefined;
}

/** Undefined where the address names nothing, as with a campaign's query. Throws a message for the visitor. */
export async function resolveAddress({ hash, searchParams: query }: URL): Promise<Found | undefined> {
  if (hash.length > 1) {
    const snapshot = await decodeLink(hash.slice(1));
    return { opening: { origin: 'Link', title: titleOf(snapshot), snapshot, hold: 'foreign' } };
  }
  if (query.has('project')) return fetchProject();
  if (query.has('trace')) return openTrace(await fetchText('trace.json', 'No trace file is served here.'));
  if (query.has('event')) return startEvent(query.get('event'), query.get('language') === 'python');
  for (const [kind, { folder, ...look }] of Object.entries(GENERATED)) {
    const id = query.get(kind);
    if (id === null) continue;
    const firstTrace = kind === 'example' && !id.endsWith(PYTHON_SUFFIX) ? fetchFirstTrace(id) : undefined;
    const json = await fetchJson(
      `generated/${folder}/${encodeURIComponent(id)}.json`,
      `There is no ${kind} called “${id}”.`,
    );
    const snapshot = parseSnapshot(json);
    return { opening: { ...look, title: snapshot.scenario.name ?? id, snapshot, firstTrace: await firstTrace } };
  }
}

function startEvent(name: string | null, inPython: boolean): Found {
  if (!isHookEvent(name)) throw new Error(`There is no event called “${name}”. The Events page lists them all.`);
  const snapshot = eventStarter(name, inPython ? 'python' : 'typescript');
  return { opening: { origin: 'Event', panel: 'event', title: name, snapshot } };
}

async function fetchProject(): Promise<Found> {
  const json = await fetchJson('project.json', 'No project is served here. Run “hooklab ui” in your project.');
  const { name, snapshots, skipped } = v.parse(projectSchema, json);
  const [first] = snapshots;
  if (!first) throw new Error(`${name} has no hooks or scenarios to show.`);
  return {
    opening: { origin: 'Project', title: first.label, snapshot: first.snapshot },
    projectChoices: snapshots,
    remark: skipped?.join(' '),
  };
}
