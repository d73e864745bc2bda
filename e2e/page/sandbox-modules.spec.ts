import { expect } from '@playwright/test';
import { test } from './sandbox-harness';
import { hookModule, linesOf, moduleJob, runsOf } from './sandbox-jobs';

const GUARD = `const guard = async (input) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny' } });`;
const HOOKS = `{ PreToolUse: [{ matcher: 'Read', hooks: [guard] }] }`;
const SDK = `import { query, HookCallback, PreToolUseHookInput } from '@anthropic-ai/claude-agent-sdk';`;

const WAYS_TO_REGISTER = {
  'exported hooks': `export const hooks = ${HOOKS};`,
  'exported options': `export const options = { hooks: ${HOOKS} };`,
  'options that are not exported': `const options = { hooks: ${HOOKS} }`,
  'a default export': `export default { hooks: ${HOOKS} };`,
  CommonJS: `module.exports = { hooks: ${HOOKS} };`,
  'a top-level await': `if (true) { await new Promise((wake) => setTimeout(wake, 5000)); } export const hooks = ${HOOKS};`,
  'a program': `${SDK} const typed: HookCallback = guard;
    for await (const message of query({ prompt: 'go', options: { hooks: ${HOOKS} } })) console.log(message);
    process.exit(0);`,
  'a main() that is not awaited': `${SDK} async function main() {
      await new Promise((wake) => setTimeout(wake, 100));
      for await (const message of query({ prompt: 'go', options: { hooks: ${HOOKS} } })) {}
    }
    main().catch(console.error);`,
  'a BOM and CRLF': `export const hooks =\r\n${HOOKS};\r\n`,
};

test('every way of registering a hook works', async ({ sandbox }) => {
  for (const [way, source] of Object.entries(WAYS_TO_REGISTER)) {
    const trace = await sandbox.run(moduleJob(`${way.includes('BOM') ? '\uFEFF' : ''}${GUARD}\n${source}`));
    expect([trace.error, trace.steps[0]?.outcome], way).toEqual([undefined, 'blocked']);
    expect(runsOf(trace)[0].hook.origin.location, way).toMatchObject({ file: 'hooks.ts', line: 1 });
  }
});

test('a lone callback is offered', async ({ sandbox }) => {
  const trace = await sandbox.run(moduleJob(`const twice = (n) => n * 2;\n${GUARD}`));
  expect(trace.loneCallbacks).toMatchObject([{ name: 'guard', location: { line: 2 } }]);
});

test('relative modules, JSON and dynamic imports load', async ({ sandbox }) => {
  const imports = `import { late } from './my lib/late.js'; import rules from './rules.json' with { type: 'json' }; import old from './old.cjs';`;
  const body = `console.log(late, rules.max, old.name, (await import('./my lib')).default, import.meta.url);`;
  const files = {
    'my lib/late.ts': `export const late: string = await Promise.resolve('late');`,
    'my lib/index.ts': `export default 'index';`,
    'rules.json': '{ "max": 3 }',
    'old.cjs': `exports.name = require('path').basename(__filename);`,
  };
  expect(linesOf(await sandbox.run(moduleJob(hookModule(body, imports), files)))).toEqual([
    'late 3 old.cjs index file:///workspace/project/hooks.ts',
  ]);
});

test('fs, path, os and process.env work on the project', async ({ sandbox }) => {
  const imports = `import fs from 'node:fs'; import { appendFile, readFile } from 'node:fs/promises'; import * as path from 'path'; import { homedir } from 'node:os';`;
  const body = `
    fs.mkdirSync('logs/today', { recursive: true });
    await appendFile('logs/today/a.txt', await readFile(path.join(homedir(), 'name'), 'utf8'));
    console.log(fs.readFileSync('logs/today/a.txt').toString('base64'), fs.readdirSync('.'), fs.statSync('logs').isDirectory());
    console.log(path.relative('logs', path.resolve('a/../b')), process.env.STAGE, fs.existsSync('nothing'));
    await readFile('nothing').catch((error) => console.log(error.code));`;
  const job = moduleJob(
    hookModule(body, imports),
    { '~/name': 'Å' },
    { env: { STAGE: 'test' }, readBack: ['logs/today/a.txt'] },
  );
  const trace = await sandbox.run(job);
  expect(linesOf(trace)).toEqual(["w4U= [ 'hooks.ts', 'logs' ] true", '../b test false', 'ENOENT']);
  expect(trace.steps[0].files).toEqual({ 'logs/today/a.txt': 'Å' });
});

test('what the sandbox lacks is named and gives no verdict, even when caught', async ({ sandbox }) => {
  const lacking = [
    ['`node:child_process`', hookModule('execSync()', `import { execSync } from 'node:child_process';`), 1],
    ['`lodash`', hookModule(`await import('lodash').catch(() => {});`), 2],
    ['`watch`', hookModule('watch()', `import { watch } from 'fs';`), 1],
    ['`fs.symlinkSync`', hookModule(`try { fs.symlinkSync('a', 'b') } catch {}`, `import * as fs from 'fs';`), 2],
    ['`/etc/hostname`', hookModule(`try { require('fs').readFileSync('/etc/hostname') } catch {}`), 2],
    ['`crypto.subtle`', hookModule('try { crypto.subtle.digest() } catch {}'), 2],
    ['`WebSocket`', hookModule('try { new WebSocket() } catch {}'), 2],
  ];
  for (const [name, source, line] of lacking) {
    expect(await sandbox.run(moduleJob(source)), name).toMatchObject({
      steps: [],
      error: { message: expect.stringContaining(name), location: { file: 'hooks.ts', line } },
    });
  }
});

test('errors carry their source line', async ({ sandbox }) => {
  const helper = `interface A {\n  b: string;\n}\nexport function check(a: A) {\n  return a.b.length;\n}`;
  const source = hookModule('check({});', `import { check } from './my (own) checks';`);
  const [{ reply }] = runsOf(await sandbox.run(moduleJob(source, { 'my (own) checks.ts': helper })));
  expect(reply.error.location).toEqual({ file: 'my (own) checks.ts', line: 5 });
  expect(reply.error.stack).toContain('probe (hooks.ts:2)');

  const broken = {
    '\n\nconst a = ;': [3, 'SyntaxError'],
    'const a = 1;\nconst a = 2;': [2, 'already been declared'],
    '\nthrow new Error("no key");': [2, 'no key'],
    '\nimport { a } from "./nothing"; a();': [2, './nothing'],
    '\nimport { b } from "./a"; b();': [2, 'no export named `b`'],
  };
  for (const [text, [line, words]] of Object.entries(broken)) {
    const { error } = await sandbox.run(moduleJob(text, { 'a.ts': 'export const a = 1;' }));
    expect(error, text).toMatchObject({ kind: 'load', message: expect.stringContaining(words), location: { line } });
  }
});

test('logs, timers and requests belong to the hook that made them', async ({ sandbox }) => {
  const source = `
    const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
    const policy = fetch('https://policy.example/').then((response) => response.json());
    console.log('loaded');
    const first = async () => { console.log('first', (await policy).max); await sleep(20); console.log('first again'); return {}; };
    const second = async () => { await policy; await fetch('https://policy.example/'); console.log('second'); return {}; };
    const third = (input, id, { signal }) => new Promise(() => signal.addEventListener('abort', () => console.log('third')));
    const fourth = async () => { sleep(5).then(() => console.log('fourth')); return {}; };
    export const hooks = { PreToolUse: [{ hooks: [first, second, third, fourth] }] };`;
  const mocks = { http: [{ url: 'https://policy.example', body: { max: 3 }, delayMs: 100 }] };
  const trace = await sandbox.run(moduleJob(source, {}, { mocks }));
  expect(trace.logs).toMatchObject([{ text: 'loaded', location: { line: 4 } }]);
  const seen = runsOf(trace).map((run) => [
    ...run.logs.map((line) => `${line.text} at ${line.atMs}`),
    ...run.activities.map((activity) => activity.label),
  ]);
  expect(seen).toEqual([
    ['first 3 at 100', 'first again at 120', 'setTimeout 20 ms'],
    ['second at 200', 'fetch policy.example'],
    ['third at 600000'],
    ['fourth at 5', 'setTimeout 5 ms'],
  ]);
});

test('a request with no mock is refused, and one that is too slow is aborted', async ({ sandbox }) => {
  const body = `
    await fetch('https://other.example/').catch((error) => console.log(error.message, error.cause.code));
    await fetch('https://slow.example/', { signal: AbortSignal.timeout(50) }).catch((error) => console.log(error.name));`;
  const mocks = { http: [{ url: 'https://slow.example/', delayMs: 9000 }] };
  const trace = await sandbox.run(moduleJob(hookModule(body), {}, { mocks }));
  expect(linesOf(trace)).toEqual(['fetch failed ECONNREFUSED', 'TimeoutError']);
  expect(runsOf(trace)[0].endMs).toBe(50);
});

test('reading a body takes no virtual time, in whichever way it is read', async ({ sandbox }) => {
  const body = `
    const get = () => fetch('https://policy.example/');
    console.log(await (await get()).text(), (await (await get()).body.getReader().read()).value.length);
    for await (const chunk of (await get()).body) console.log(chunk.length, await new Blob([chunk]).text());`;
  const mocks = { http: [{ url: 'https://policy.example/', body: 'yes' }] };
  const trace = await sandbox.run(moduleJob(hookModule(body), {}, { mocks }));
  expect(linesOf(trace)).toEqual(['yes 3', '3 yes']);
  expect(runsOf(trace)[0].endMs).toBe(0);
});

test('what would end a real program ends the run', async ({ sandbox }) => {
  const endings = {
    'process.exit(2);': 'process.exit(2)',
    "setTimeout(() => { throw new Error('in a timer'); }, 10);": 'in a timer',
    "Promise.reject(new Error('unhandled'));": 'unhandled',
  };
  for (const [body, words] of Object.entries(endings)) {
    const { error } = await sandbox.run(moduleJob(hookModule(body)));
    expect(error, body).toMatchObject({
      kind: 'crash',
      message: expect.stringContaining(words),
      location: { line: 2 },
    });
  }
  expect((await sandbox.run(moduleJob('await new Promise(() => {});'))).error.message).toContain('never finished');
});
