// Playwright opens each page with WebDriver BiDi commands that Firefox ESR lacks, so this sends the few that it needs.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base, expect } from '@playwright/test';
import { WebSocket } from 'ws';
import { encodeLink } from '@/lib/share/link';
import { findOnPath } from './chromium';
import { callbackSnapshot, denying } from './playground-page';
import { hookModule } from './sandbox-jobs';

/** With no names to resolve and no proxy, Firefox fetches nothing of its own. */
const PREFERENCES = { 'network.dns.disabled': true, 'network.proxy.type': 0 };

async function connect(firefox) {
  let log = '';
  for await (const line of createInterface(firefox.stderr)) {
    const address = /BiDi listening on (ws:\S+)/.exec(line)?.[1];
    log += `${line}\n`;
    if (!address) continue;
    const socket = new WebSocket(`${address}/session`);
    await once(socket, 'open');
    firefox.stderr.resume();
    return socket;
  }
  throw new Error(`Firefox did not start.\n${log}`);
}

const test = base.extend({
  async firefox({ baseURL }, use, testInfo) {
    const program = process.env.HOOKLAB_FIREFOX ?? findOnPath(['firefox-esr', 'firefox']);
    expect(program, 'Install Firefox, such as Debian’s firefox-esr, or set HOOKLAB_FIREFOX.').toBeDefined();
    const profile = testInfo.outputPath('profile');
    mkdirSync(profile, { recursive: true });
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(profile, 'user.js'), lines.join('\n'));
    const firefox = spawn(
      program,
      ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'],
      {
        env: { ...process.env, HOME: profile, TZ: 'Asia/Tokyo' },
        stdio: ['ignore', 'ignore', 'pipe'],
      },
    );
    const closed = once(firefox, 'exit');
    try {
      const socket = await connect(firefox);
      let sent = 0;
      async function send(method, params) {
        const id = ++sent;
        const messages = on(socket, 'message', { close: ['close'] });
        socket.send(JSON.stringify({ id, method, params }));
        for await (const [data] of messages) {
          const reply = JSON.parse(data);
          if (reply.id !== id) continue;
          if (reply.type === 'error') throw new Error(`${method}: ${reply.message}`);
          return reply.result;
        }
      }
      await send('session.new', { capabilities: {} });
      const { context } = await send('browsingContext.create', { type: 'tab' });
      const navigate = (url) => send('browsingContext.navigate', { context, url, wait: 'complete' });
      await use({
        async goto(address) {
          await navigate('about:blank');
          await navigate(`${baseURL}/${address}`);
        },
        evaluate: async (expression) =>
          (await send('script.evaluate', { expression, target: { context }, awaitPromise: true })).result?.value,
      });
    } finally {
      firefox.kill();
      await closed;
    }
  },
});

test('Firefox runs the first visit, a link and a shell hook, in a sandbox that holds', { tag: '@slow' }, async ({
  firefox,
}) => {
  const expectText = (selector) =>
    expect.poll(() => firefox.evaluate(`document.querySelector('${selector}')?.textContent`));
  const expectResult = () => expectText('[aria-label="Result"]');
  async function run(snapshot) {
    await firefox.goto(`#${await encodeLink(snapshot)}`);
    await expectResult().toContain('Run this code');
    await firefox.evaluate(
      `[...document.querySelectorAll('button')].find((each) => each.textContent === 'Run this code').click()`,
    );
  }

  // The first verdict is made at build time, so only the tests show that the sandbox ran.
  await firefox.goto('');
  await expectText('[aria-label="Panels"]').toMatch(/Tests\s*(\d+)\/\1(?!\d)/);

  await run(callbackSnapshot(denying('from a link')));
  await expectResult().toMatch(/Blocked.*from a link/);

  const command = `jq -r '.tool_input.command | ascii_upcase' | grep LS >&2 && exit 2`;
  const files = { '.claude/settings.json': { hooks: { PreToolUse: [{ hooks: [{ type: 'command', command }] }] } } };
  await run(callbackSnapshot('', undefined, { files }));
  await expectResult().toMatch(/Blocked.*exited with code 2.*“LS”/);

  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  try {
    const body = `const real = Function('return this')();
      let fetched;
      real.fetch('${url}/fetch', { mode: 'no-cors' }).then(() => (fetched = 'reached'), () => (fetched = 'refused'));
      while (!fetched) { await new Blob(['wait']).text(); await new Promise((wake) => setTimeout(wake)); }
      let imported = 'reached';
      try { real.importScripts('${url}/script'); } catch { imported = 'refused'; }
      const found = ['document', 'localStorage', 'indexedDB', 'caches'].filter((name) => name in real);
      return { systemMessage: [real.origin, fetched, imported, found.length, 'at', new Date().getHours()].join(' ') };`;
    await run(callbackSnapshot(hookModule(body)));
    await expectResult().toContain('null refused refused 0 at 9');
    await firefox.evaluate(`fetch('${url}/page').then(() => {})`);
    expect(requests).toEqual(['/page']);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
