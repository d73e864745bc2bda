// One case on the real runtime, inside its sandbox: reads the request from stdin, and writes the result.
import { createWriteStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { globSync } from 'tinyglobby';
import { runSetup } from '../../hosts/node/project/setup';
import { expandPlaceholders } from '../../protocol/placeholders';
import { RESULT_FD, type SessionRequest, type SessionResult } from '../types';
import { loadOptions } from './callbacks';
import { proveStandIn } from './canary';
import type { Context } from './driver';
import { startHttpMocks } from './http-mocks';
import { Journal, versionIn } from './journal';
import { playerOf } from './players';
import { prepareFolders } from './project';
import { StandInShell } from './stand-in-shell';
import { watchCommands } from './watch/commands';
import { HookWatch } from './watch/hook-watch';

function transcriptsIn(home: string): Record<string, string> {
  const paths = globSync('.claude/projects/**/*.jsonl', { cwd: home });
  return Object.fromEntries(paths.map((path) => [`~/${path}`, readFileSync(join(home, path), 'utf8')]));
}

async function play(request: SessionRequest): Promise<SessionResult> {
  const { root, folders, runtime, has, python } = request;
  const job = { ...expandPlaceholders(request.job, folders), project: request.job.project };
  const journal = new Journal(join(root, 'journal'));
  prepareFolders(request);
  const env = { PATH: String(process.env.PATH), HOME: folders.home, ...job.env };
  runSetup(job.setup ?? [], { cwd: folders.project, env, log: join(root, 'setup.log') });

  const { query } = await import(pathToFileURL(runtime.sdk).href);
  const shell = request.shell === 'stand-in' ? await StandInShell.start(root, journal, folders) : undefined;
  const watch = request.watch && new HookWatch({ job, journal, root, folders }, request.watch);
  const context: Context = { ...folders, root, job, journal, runtime, query, shell, watch, has, python };
  context.env = { ...(await startHttpMocks(context)), ...(watch && (await watchCommands(watch, root))) };

  const own = await loadOptions(context);
  const proof = shell && (await proveStandIn(context, own, request.proven));
  if (job.steps.length === 0) return { ...proof, steps: [], log: [], transcripts: {} };
  const player = playerOf(context);
  const driver = await player.driverFor(context);
  await Promise.race([player.converse(context, own, driver), ...(watch ? [watch.finished] : [])]);
  watch?.noteEffects();

  const log = journal.read();
  const crash = log.find((entry) => entry.kind === 'crash');
  // The SDK also throws where the last turn ended in an error, after it has said so in a result.
  if (crash && !driver.mayCrash && !log.some(({ kind }) => kind === 'close')) throw new Error(crash.reason);
  return {
    ...proof,
    version: versionIn(log),
    steps: driver.observe(log),
    log,
    transcripts: watch ? {} : transcriptsIn(folders.home),
  };
}

export async function runSession(): Promise<void> {
  const { exit } = process;
  const request: SessionRequest = JSON.parse(await text(process.stdin));
  const answer = await play(request).catch((error) => ({ error: String(error?.message ?? error) }));
  createWriteStream('', { fd: RESULT_FD }).end(`${JSON.stringify(answer)}\n`, () => exit(0));
}
