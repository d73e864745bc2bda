// `npm run bisect`: finds the first version of Claude Code on which each case comes out as it was recorded.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { SDK_PACKAGE } from '@/lib/hosts/shared/sdk-stub';
import { FEATURES } from '@/lib/protocol/features';
import { SDK_VERSION } from '@/lib/protocol/names';
import { claudeVersionOf, EVENT_VERSIONS, isOlder } from '@/lib/protocol/versions';
import { cacheFolder, installRuntime } from '@/lib/real/install';
import { readScenario } from '@/lib/scenario/read';
import type { Scenario, ScenarioCase } from '@/lib/scenario/types';
import { applyRecording } from './changes';
import { messageOf, runCommand } from './command';
import { assertCanIsolate, recorderJob, recordJob } from './isolate';

const FILE = join(import.meta.dirname, '../recordings/probes/versions.hooks.yaml');

function releases(from: string): string[] {
  const all: string[] = JSON.parse(execFileSync('npm', ['view', SDK_PACKAGE, 'versions', '--json']).toString());
  return all.filter((version) => !isOlder(version, from) && !isOlder(SDK_VERSION, version));
}

/** What a release does otherwise than the recording says. A case that it cannot play differs too. */
async function differences(scenario: Scenario, recorded: ScenarioCase, version: string): Promise<string[]> {
  const runtime = await installRuntime(version, console.error, new AbortController().signal);
  return recordJob(recorderJob(scenario, recorded), { runtime }).then(
    (recording) => applyRecording(structuredClone(recorded), recording),
    (error) => [`cannot be played: ${messageOf(error)}`],
  );
}

/** The release that the table names and the one before it come first, then installed ones, which cost no download. */
function nextToTry(open: string[], since: string | undefined): string | undefined {
  const hasIt = (version: string) => since !== undefined && !isOlder(claudeVersionOf(version), since);
  const named = open.find((version) => claudeVersionOf(version) === since);
  if (named || (since && !open.some(hasIt))) return named ?? open.at(-1);
  const installed = open.filter((version) => existsSync(join(cacheFolder(), version)));
  const choice = installed.length > 0 ? installed : open;
  return choice[choice.length >> 1];
}

async function bisect(scenario: Scenario, recorded: ScenarioCase, versions: string[]): Promise<string> {
  let since: string | undefined = Object.entries({ ...EVENT_VERSIONS, ...FEATURES }).find(
    ([id]) => id === recorded.name,
  )?.[1].since;
  let open = versions.slice(0, -1);
  let first = SDK_VERSION;
  let before = 'no older release was tried';
  for (let version = nextToTry(open, since); version; version = nextToTry(open, since)) {
    const changes = await differences(scenario, recorded, version);
    const at = open.indexOf(version);
    open = changes.length === 0 ? open.slice(0, at) : open.slice(at + 1);
    if (changes.length === 0) first = version;
    else before = `on ${claudeVersionOf(version)}: ${changes.join('; ').slice(0, 400)}`;
    // Once the table is proved wrong, it is no guide.
    if (changes.length > 0 || claudeVersionOf(version) !== since) since = undefined;
  }
  return `${recorded.name}: since ${claudeVersionOf(first)} (${before})`;
}

async function run(names: string[], { from }: { from: string }): Promise<void> {
  assertCanIsolate();
  const { scenario } = readScenario(readFileSync(FILE, 'utf8'), FILE);
  const cases = scenario.cases.filter(({ name }) => names.length === 0 || names.includes(name));
  if (cases.length === 0) throw new Error('No case has such a name.');
  const versions = releases(from);
  for (const recorded of cases) console.log(await bisect(scenario, recorded, versions));
}

await runCommand(
  new Command('npm run bisect --')
    .description('Finds the first release on which a case of probes/versions.hooks.yaml comes out as recorded.')
    .argument('[names...]', 'names of cases (default: all)')
    .option('--from <sdk>', 'the oldest SDK to try', '0.2.113')
    .action(run),
);
