// The page's own worker script in a thread of Node, for the traces made at build time and for tests of the emulation.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Job } from '../engine/job';
import type { CaseTrace } from '../engine/trace';
import type { AssetManifest, FromWorker, ToWorker } from '../hosts/browser/messages';

const JOB_LIMIT_MS = 60_000;

const AS_WEB_WORKER = `
  const { script, port } = require('node:worker_threads').workerData;
  require('node:events').setMaxListeners(0);
  // An evaluated thread has these as globals, where an ES module of the user's would find them.
  for (const name of ['require', 'module', 'exports', '__filename', '__dirname']) delete globalThis[name];
  const listeners = {};
  globalThis.self = globalThis;
  globalThis.addEventListener = (type, listener) => (listeners[type] ??= listener);
  process.on('unhandledRejection', (reason) => listeners.unhandledrejection({ reason, preventDefault() {} }));
  process.on('uncaughtException', (error) => listeners.error({ error, preventDefault() {} }));
  // The worker queues each read of a body. Node's Response reads through this class, and would wait behind itself.
  globalThis.ReadableStreamDefaultReader = class {};
  // The script's libraries must not take this for Node, and Node's own Response needs it back.
  const nodeProcess = process;
  delete globalThis.process;
  (0, eval)(script);
  globalThis.process = nodeProcess;
  // Pyodide is loaded later, and must take this for a browser's worker all the same.
  Object.assign(process, { browser: true, type: 'renderer' });
  globalThis.WorkerGlobalScope = { [Symbol.hasInstance]: (value) => value === globalThis };
  globalThis.location = new URL('about:blank');
  listeners.message({ ports: [port] });`;

type Done = Extract<FromWorker, { type: 'done' }>;

function openThread(folder: string) {
  const manifest: AssetManifest = JSON.parse(readFileSync(join(folder, 'assets.json'), 'utf8'));
  const { port1: port, port2 } = new MessageChannel();
  const workerData = { script: readFileSync(join(folder, 'worker.js'), 'utf8'), port: port2 };
  const thread = new Worker(AS_WEB_WORKER, { eval: true, workerData, transferList: [port2], execArgv: [] });
  const send = (message: ToWorker) => port.postMessage(message);

  function supply(name: string): void {
    const file = manifest[name]?.file;
    if (!file) send({ type: 'asset-failed', name, message: 'no such asset' });
    else send({ type: 'asset', name, bytes: new Uint8Array(readFileSync(join(folder, file))).buffer });
  }

  return {
    run: (job: Job) =>
      new Promise<Done>((resolve, reject) => {
        thread.removeAllListeners('error').once('error', reject);
        port.removeAllListeners('message').on('message', (message: FromWorker) => {
          if (message.type === 'load-asset') supply(message.name);
          if (message.type === 'done') resolve(message);
        });
        setTimeout(() => reject(new Error('The sandbox gave no trace.')), JOB_LIMIT_MS).unref();
        send({ type: 'run', job });
      }),
    stop: () => thread.terminate(),
  };
}

/**
 * Runs one job at a time and, as the page does, replaces a worker that a job has spoiled. `folder` is where the sandbox
 * was built. This isolates nothing, so give it only Hooklab's own examples and tests.
 */
export function startSandboxThread(folder: string) {
  let thread: ReturnType<typeof openThread> | undefined;

  async function stop(): Promise<void> {
    await thread?.stop();
    thread = undefined;
  }

  async function run(job: Job): Promise<CaseTrace> {
    thread ??= openThread(folder);
    let done: Done | undefined;
    try {
      done = await thread.run(job);
      return JSON.parse(done.traceJson);
    } finally {
      if (!done?.reusable) await stop();
    }
  }

  return { run, stop };
}
