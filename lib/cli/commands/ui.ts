import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { packagePath } from '../../hosts/node/package-path';
import { MAX_TRACE_FILE_BYTES, parseTraceFile } from '../../share/trace-file';
import { EXIT, systemReason, UsageError } from '../errors';
import { readText } from '../files';
import { type ProjectFlags, UI_PORT } from '../options';
import { loadServed } from '../project/served';
import { SCENARIO_NAME } from '../scenario-files';
import { count, type Line, print } from '../text';
import { type Documents, serve } from '../ui-server';

interface UiFlags extends ProjectFlags {
  port?: number;
  include?: string[];
}

function prepare(path: string | undefined, flags: UiFlags): { query: string; documents: Documents; lines: Line[] } {
  if (path?.endsWith('.json') && !SCENARIO_NAME.test(path)) {
    const trace = parseTraceFile(readText(path, MAX_TRACE_FILE_BYTES));
    return {
      query: '?trace',
      documents: { '/trace.json': () => JSON.stringify(trace) },
      lines: [[`Trace of "${trace.name}"`]],
    };
  }
  const { name, snapshots, skipped } = loadServed(path, flags);
  const files = new Set(snapshots.flatMap(({ snapshot }) => Object.keys(snapshot.scenario.files ?? {})));
  const cases = snapshots.flatMap(({ snapshot }) => snapshot.scenario.cases);
  const summary = `${name}: ${count(files.size, 'file')} and ${count(cases.length, 'case')}. Edits in the page are not saved to disk.`;
  return {
    query: files.size + cases.length > 0 ? '?project' : '',
    documents: { '/project.json': () => JSON.stringify(loadServed(path, flags)) },
    lines: [[summary], ...skipped.map((sentence): Line => [['yellow', sentence]])],
  };
}

async function listen(site: string, documents: Documents, port: number | undefined) {
  try {
    return await serve(site, documents, port ?? UI_PORT);
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (isTaken && port === undefined) return serve(site, documents, 0);
    throw new UsageError(
      `Cannot use port ${port}: ${isTaken ? 'it is taken' : systemReason(error)}. Choose another with --port.`,
    );
  }
}

/** Returns once it listens. The server keeps the process alive until Ctrl-C. */
export async function ui(path: string | undefined, flags: UiFlags): Promise<number> {
  const { query, documents, lines } = prepare(path, flags);
  const site = packagePath('out');
  if (!existsSync(site))
    throw new UsageError(`The playground is not built. Run \`npm run build\` in ${packagePath()}.`);
  const server = await listen(site, documents, flags.port);
  const { port } = server.address() as AddressInfo;
  print([...lines, [], ['Open ', ['link', `http://localhost:${port}/${query}`], ['dim', '  Ctrl-C ends it.']]]);
  return EXIT.passed;
}
