import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { test } from './sandbox-harness';
import { hookModule, linesOf, moduleJob } from './sandbox-jobs';

// Hooks get stand-ins for many globals. These tests go around them, to the worker's own.
const REAL = `const real = Function('return this')();`;

/** The heaps of the page and of the sandbox's worker, after garbage collection. */
async function heapBytes(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  const sizes = {};
  for (const type of ['page', 'worker']) {
    const { targetId } = targetInfos.findLast((target) => target.type === type);
    const { sessionId } = await session.send('Target.attachToTarget', { targetId });
    for (const method of ['HeapProfiler.collectGarbage', 'Runtime.getHeapUsage']) {
      const answered = new Promise((resolve) =>
        session.on(
          'Target.receivedMessageFromTarget',
          ({ message }) => JSON.parse(message).id && resolve(JSON.parse(message)),
        ),
      );
      await session.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
      sizes[type] = (await answered).result.usedSize;
    }
  }
  await session.detach();
  return sizes;
}

test('sandboxed code cannot reach a loopback server that the page can reach', async ({ sandbox }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' }).end();
  });
  server.on('upgrade', (request, socket) => requests.push(request.url) && socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  // The virtual clock cannot see these attempts, so the hook polls for their end.
  const body = `${REAL}
    const attempts = {
      mocked: () => fetch('${url}/mocked'),
      fetch: () => real.fetch('${url}/fetch', { mode: 'no-cors' }),
      script: async () => real.importScripts('${url}/script'),
      module: () => Function('return import("${url}/module")')(),
      font: () => new real.FontFace('a', 'url(${url}/font)').load(),
      socket: () => new Promise((onopen, onerror) => Object.assign(new real.WebSocket('${url.replace('http', 'ws')}/socket'), { onopen, onerror })),
    };
    for (const [name, attempt] of Object.entries(attempts)) {
      let result;
      (async () => attempt())().then(() => (result = 'reached'), () => (result = 'refused'));
      while (!result) { await new Blob(['wait']).text(); await new Promise((wake) => setTimeout(wake)); }
      console.log(name, result);
    }`;
  try {
    const lines = linesOf(await sandbox.run(moduleJob(hookModule(body))));
    expect(lines).toEqual(['mocked', 'fetch', 'script', 'module', 'font', 'socket'].map((name) => `${name} refused`));
    await sandbox.page.evaluate((address) => fetch(`${address}/page`), url);
    expect(requests).toEqual(['/page']);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test('sandboxed code has an opaque origin, and neither the page nor storage', async ({ sandbox }) => {
  const names = ['window', 'document', 'parent', 'localStorage', 'indexedDB', 'caches', 'postMessage', 'Worker'];
  const body = `${REAL} console.log(real.origin, ${JSON.stringify(names)}.filter((name) => name in real), real.navigator.storage);`;
  expect(linesOf(await sandbox.run(moduleJob(hookModule(body))))).toEqual(['null [] undefined']);

  const frame = sandbox.page.frames().at(-1);
  for (const reach of ['parent.document', 'localStorage', 'document.cookie', 'indexedDB.open("a")']) {
    await expect(frame.evaluate(reach), reach).rejects.toThrow('SecurityError');
  }
});

test('a trace that the code has tampered with is refused', async ({ sandbox }) => {
  const body = `Object.defineProperty(Array.prototype, 'toJSON', { value: () => 7 });`;
  expect((await sandbox.run(moduleJob(hookModule(body)))).error).toMatchObject({ kind: 'crash' });
  expect(linesOf(await sandbox.run(moduleJob(hookModule('console.log(JSON.stringify([1]));'))))).toEqual(['[1]']);
});

test('runs repeat exactly, in a warm worker and in a new one', async ({ sandbox }) => {
  const job = moduleJob(
    hookModule(`await new Promise((wake) => setTimeout(wake, Math.random() * 1000));
      console.log(Date.now(), new Date(), performance.now(), Math.random(), crypto.randomUUID(), +setTimeout(() => {}));
      console.log(crypto.getRandomValues(new Uint8Array(4)).join(), Math.random() === Math.random());`),
  );
  const first = await sandbox.run(job);
  expect(linesOf(first)[0]).toMatch(/ [\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12} /);
  expect(linesOf(first)[1]).toMatch(/ false$/);
  expect(await sandbox.run(job)).toEqual(first);
  await sandbox.page.evaluate(() => document.querySelector('iframe').remove());
  expect(await sandbox.run(job)).toEqual(first);
});

test('nothing of one run is left for the next', async ({ sandbox }) => {
  const imports = `import fs from 'fs'; import path from 'path'; let calls = 0;`;
  const look = `${REAL} console.log([++calls, globalThis.a, real.b, [].c, Math.d, path.join('e'), process.env.F,
    fs.existsSync('g'), 'h'.trim(), [].values().i, Object.isFrozen(JSON), Buffer.j].join());`;
  const spoil = `globalThis.a = real.b = Array.prototype.c = Math.d = process.env.F = Object.getPrototypeOf([].values()).i = 1;
    path.join = () => 1; Buffer.j = 1; fs.writeFileSync('g', ''); const { trim } = String.prototype;
    String.prototype.trim = function () { return this === 'h' ? 1 : trim.call(this); };
    setTimeout(() => { real.b = 1; }, 10_000_000);`;
  for (const more of ['', 'Object.freeze(JSON);', '']) {
    const trace = await sandbox.run(moduleJob(hookModule(look + spoil + more, imports)));
    expect(linesOf(trace)).toEqual(['1,,,,,e,,false,h,,false,']);
  }
});

test('a thousand runs do not grow memory', async ({ sandbox }) => {
  const job = moduleJob(hookModule(`globalThis.kept = new Array(10_000).fill(1); console.log('EDIT');`));
  const runMany = (from, to) =>
    sandbox.page.evaluate(
      async ([json, from, to]) => {
        for (let edit = from; edit < to; edit++) {
          const trace = await sandboxRunner.run(JSON.parse(json.replace('EDIT', edit)));
          if (trace.steps[0]?.outcome !== 'proceeded') throw new Error(trace.error.message);
        }
      },
      [JSON.stringify(job), from, to],
    );
  await runMany(0, 200);
  const before = await heapBytes(sandbox.page);
  await runMany(200, 1000);
  const after = await heapBytes(sandbox.page);
  expect(after.page - before.page).toBeLessThan(1_000_000);
  expect(after.worker - before.worker).toBeLessThan(3_000_000);
  await expect(sandbox.page.locator('iframe')).toHaveCount(1);
});
