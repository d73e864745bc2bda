import { afterAll, describe, expect, test } from 'vitest';
import { createNodeRunner } from './runner';
import { firstRun, folderWith, hookSource, logsOf, moduleJob, READ } from './test-support';

const runner = createNodeRunner({ jobs: 1 });
afterAll(() => runner.dispose());

const runHook = (body, top, files, rest) => runner.run(moduleJob(hookSource(body, top), files, rest));
const runOnDisk = (files, callbacks = 'hooks.ts') => {
  const root = folderWith(files);
  return () => runner.run({ project: { root }, callbacks, steps: [READ] });
};

describe('modules', () => {
  test('imports relative files in every usual spelling, JSON and CommonJS', async () => {
    const top = `import { a } from './a'; import { b } from './b.js'; import { c } from './c'; import d from './d.json' with { type: 'json' }; import { e } from './e.cjs';`;
    const files = {
      'a.ts': '\uFEFFexport enum Letter { A = "a" }\r\nexport const a: string = Letter.A;',
      'b.ts': 'export const b = await Promise.resolve("b");',
      'c/index.mjs': 'export const c = "c";',
      'd.json': '"d"',
      'e.cjs': 'exports.e = require("./a.ts").a + "e";',
      'f.ts': 'export default "f";',
    };
    const trace = await runHook(`console.log(a, b, c, d, e, (await import('./f')).default);`, top, files);
    expect(logsOf(trace)).toEqual(['a b c d ae f']);
  });

  test('stand-ins have the names of what they stand for', async () => {
    const top = `import { AbortError, query } from '@anthropic-ai/claude-agent-sdk';`;
    const body = `const refused = await fetch('http://127.0.0.1:8787/').catch((error) => error);
      console.log(query.name, AbortError.name, Date.name, refused.constructor.name);`;
    expect(logsOf(await runHook(body, top))).toEqual(['query AbortError Date TypeError']);
  });

  test('runs a whole SDK program without the SDK', async () => {
    const program = `#!/usr/bin/env node
      import { query, HookCallback } from '@anthropic-ai/claude-agent-sdk';
      import { pathToFileURL } from 'node:url';
      const deny: HookCallback = async () => ({ decision: 'block', reason: 'no' });
      async function main() {
        for await (const message of query({ prompt: 'x', options: { hooks: { PreToolUse: [{ hooks: [deny] }] } } })) {}
        process.exit(0);
      }
      if (import.meta.url === pathToFileURL(process.argv[1]).href) main();`;
    const trace = await runner.run(moduleJob(program));
    expect(trace.steps[0].outcome).toBe('blocked');
  });

  test('a CommonJS module can be the entry, and require the SDK', async () => {
    const source = `const { query } = require('@anthropic-ai/claude-agent-sdk');
      module.exports = { hooks: { PreToolUse: [{ hooks: [async () => (console.log(typeof query), {})] }] } };`;
    expect(logsOf(await runOnDisk({ 'hooks.js': source }, 'hooks.js')())).toEqual(['function']);
  });

  test('`import()` and `require()` of an ES module in CommonJS are intercepted too', async () => {
    const run = runOnDisk(
      {
        'main.cjs': `const { next } = require('./count.mjs');
          import('./agent.mjs').then(({ start }) => start(() => (console.log(next(), 'import(x)'), {})));`,
        'count.mjs': 'let n = 0; export const next = () => ++n;',
        'agent.mjs': `import { query } from '@anthropic-ai/claude-agent-sdk';
          export const start = (hook) => query({ options: { hooks: { PreToolUse: [{ hooks: [hook] }] } } });`,
      },
      'main.cjs',
    );
    expect([logsOf(await run()), logsOf(await run())]).toEqual([['1 import(x)'], ['1 import(x)']]);
  });

  test('sees the project, the home and the environment of its case, and nothing else', async () => {
    const top = `import fs from 'node:fs'; import os from 'os';`;
    const body = `console.log(process.cwd(), os.homedir(), import.meta.url, __dirname, require('path').sep);
      console.log(Object.keys(process.env).filter((name) => !/CACHE|_(DIR|HOME)$/i.test(name)).sort().join(), process.env.WHERE);
      console.log(fs.readFileSync('a.txt', 'utf8'), fs.readFileSync(os.homedir() + '/b.txt', 'utf8'), fs.existsSync(input.transcript_path));`;
    const trace = await runHook(body, top, { 'a.txt': 'A', '~/b.txt': 'B' }, { env: { WHERE: '{{home}}' } });
    const { project, home } = trace.folders;
    expect(logsOf(trace)).toEqual([
      `${project} ${home} file://${project}/hooks.ts ${project} /`,
      `HOME,LANG,PATH,TMPDIR,WHERE ${home}`,
      'A B true',
    ]);
  });

  test('a module may declare `require` and `__dirname` itself', async () => {
    const top = `import { createRequire } from 'module'; const require = createRequire(import.meta.url); const x = 1, __dirname = 'own';`;
    expect(logsOf(await runHook(`console.log(__dirname, require('path').sep);`, top))).toEqual(['own /']);
  });

  test('packages and tsconfig paths load, with fresh state in every case', async () => {
    const top = `import { next as esm } from 'esm-counter'; import cjs from 'cjs-counter'; import { next } from '@/count';`;
    const run = runOnDisk({
      'hooks.ts': hookSource('console.log(esm(), cjs(), next());', top),
      'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
      'src/count.ts': 'let n = 0; export const next = () => ++n;',
      'node_modules/esm-counter/package.json': '{ "type": "module", "exports": { "import": "./main.js" } }',
      'node_modules/esm-counter/main.js': 'let n = 0; export const next = () => ++n;',
      'node_modules/cjs-counter/index.js': '// no import here\nlet n = 0; module.exports = () => ++n;',
    });
    expect([logsOf(await run()), logsOf(await run())]).toEqual([['1 1 1'], ['1 1 1']]);
  });

  test('a case inherits no globals, variables, files or patches from the one before', async () => {
    const body = `console.log(globalThis.mark, process.env.MARK, fs.existsSync('mark'), fetch.name === 'fake');
      globalThis.mark = 1; process.env.MARK = '1'; fs.writeFileSync('mark', ''); process.chdir('/');
      globalThis.fetch = function fake() {}; console.log = () => {};`;
    for (const _ of [1, 2]) {
      expect(logsOf(await runHook(body, `import fs from 'node:fs';`))).toEqual(['undefined undefined false false']);
    }
  });
});

describe('places in the source', () => {
  test('logs and errors', async () => {
    const files = {
      'lib/fail.ts': 'interface A {\n  a: 1\n}\nexport function fail(): never {\n  throw new Error("bad");\n}',
    };
    const run = firstRun(
      await runHook(`process.stdout.write('hi\\n'); fail();`, `import { fail } from './lib/fail';`, files),
    );
    expect(run.logs).toMatchObject([{ text: 'hi', location: { file: 'hooks.ts', line: 3 } }]);
    expect(run.reply.error).toMatchObject({ message: 'bad', location: { file: 'lib/fail.ts', line: 5 } });
  });

  test.each([
    ['\n\nconst x = ;', 'SyntaxError', 3],
    ['let a;\nimport "node:path";\nlet a;', 'already been declared', 3],
    ['\nimport pad from "left-pad"; pad();', 'Cannot find the package `left-pad`', 2],
    ['\nimport "./gone";', 'Cannot find the file `./gone`', 2],
    ['\nimport { nope } from "node:path"; nope();', "export named 'nope'", 2],
    ['\nnull.x;', 'TypeError', 2],
  ])('a module that does not load: %j', async (source, message, line) => {
    const { error } = await runner.run(moduleJob(source));
    expect(error).toMatchObject({ kind: 'load', location: { file: 'hooks.ts', line } });
    expect(error.message).toContain(message);
  });

  test('a module that awaits for ever, or is missing', async () => {
    expect((await runner.run(moduleJob('await new Promise(() => {});'))).error.message).toContain('never finishes');
    expect((await runner.run(moduleJob('', {}, { callbacks: 'gone.ts' }))).error.message).toContain('`gone.ts`');
  });
});

describe('time', () => {
  test.each([
    ['await new Promise((resolve) => setTimeout(resolve, 4000));', 4000],
    ['await (await import("node:timers/promises")).setTimeout(3000);', 3000],
    ['await new Promise((resolve) => (AbortSignal.timeout(2000).onabort = resolve));', 2000],
    ['await (await import("node:util")).promisify(setTimeout)(1000);', 1000],
    ['await new Promise(() => {});', 5000],
  ])('is virtual: %s', async (body, endMs) => {
    expect(firstRun(await runHook(body)).endMs).toBe(endMs);
  });

  test('real I/O does not time out', async () => {
    const top = `import { promisify } from 'util'; import fs from 'fs/promises'; import zlib from 'zlib'; import { scrypt } from 'crypto'; import { exec } from 'child_process'; import http from 'http';`;
    const body = `await fs.readFile('hooks.ts'); await promisify(zlib.gzip)('x'); await promisify(scrypt)('a', 'b', 8);
      await crypto.subtle.digest('SHA-256', new Uint8Array(1));
      const server = http.createServer((_, response) => response.end());
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
      await new Promise((resolve) => http.get('http://127.0.0.1:' + server.address().port, (response) => resolve(response.resume())));
      console.log((await promisify(exec)('printf done')).stdout);`;
    expect(logsOf(await runHook(body, top))).toEqual(['done']);
  });

  test.each(['await promisify(child.exec)("sleep 1");', 'child.execSync("sleep 0.4");'])(
    'a process that outlasts the timeout does: %s',
    async (body) => {
      const source = hookSource(body, `import child from 'child_process'; import { promisify } from 'util';`);
      const trace = await runner.run(moduleJob(source.replace('timeout: 5', 'timeout: 0.2')));
      expect(firstRun(trace).reply.kind).toBe('timed-out');
    },
  );

  test('a write that the hook does not await is finished before files are read back', async () => {
    const body = `setTimeout(() => fs.appendFile('log', 'late'), 1000);`;
    const trace = await runHook(body, `import fs from 'fs/promises';`, {}, { readBack: ['log'] });
    expect(trace.steps[0].files).toEqual({ log: 'late' });
  });
});

describe('a hook that misbehaves ends its own case only', () => {
  test.each([
    ['try { process.exit(2); } catch {}', 'crash', '`process.exit(2)`'],
    ['Promise.reject(new Error("lost"));', 'crash', 'nothing handled it: lost'],
    ['setTimeout(() => { throw new Error("late"); }, 5);', 'crash', 'Nothing caught an error: late'],
    ['for (;;) console.log("again");', 'runaway', 'logged more than'],
  ])('%s', async (body, kind, message) => {
    const [bad, good] = await Promise.all([runHook(body), runHook('console.log("fine");')]);
    expect(bad.error).toMatchObject({ kind, location: { file: 'hooks.ts', line: 3 } });
    expect(bad.error.message).toContain(message);
    expect(logsOf(good)).toEqual(['fine']);
  });

  test('being killed', async () => {
    expect((await runHook('process.kill(process.pid, "SIGKILL");')).error.message).toContain('killed by SIGKILL');
  });

  test.each([
    'setInterval(() => console.log("tick"), 1000);',
    '(await import("node:net")).createServer().listen(0, "127.0.0.1");',
    'process.on("exit", () => {});',
  ])('a leak is harmless: %s', async (body) => {
    const leaky = await runHook(`${body} await new Promise(() => {});`);
    expect(firstRun(leaky).reply.kind).toBe('timed-out');
    expect(logsOf(await runHook('await new Promise((resolve) => setTimeout(resolve, 3000));'))).toEqual([]);
  });

  test('an endless loop meets the real-time limit', async () => {
    const strict = createNodeRunner({ limitMs: 300 });
    const { error } = await strict.run(moduleJob(hookSource('for (;;);')));
    await strict.dispose();
    expect(error).toMatchObject({ kind: 'runaway', message: expect.stringContaining('limit of 0.3 s') });
  });
});

test('a worker serves one case after another', async () => {
  const pidOfCase = async () => logsOf(await runHook('process.on("SIGINT", () => {}); console.log(process.pid);'))[0];
  const pids = [await pidOfCase(), await pidOfCase(), await pidOfCase()];
  // One that has grown may be replaced once.
  expect(new Set(pids).size).toBeLessThan(3);
});

test('among many quick cases, each gets its own result, whatever its neighbours do', async () => {
  const source = hookSource(`const name = input.tool_input.pattern;
    if (name === '40') process.exit(1);
    if (name === '70') process.kill(process.pid, 'SIGKILL');
    if (name === '90') Object.defineProperty(globalThis, 'stuck', { value: 1 });
    console.log(name);`);
  const names = Array.from({ length: 120 }, (_, index) => String(index));
  const run = (pattern) => runner.run(moduleJob(source, {}, { steps: [{ tool: 'mcp__a__b', input: { pattern } }] }));
  const results = (await Promise.all(names.map(run))).map((trace) => trace.error?.kind ?? logsOf(trace)[0]);
  expect(results).toEqual(names.map((name) => (['40', '70'].includes(name) ? 'crash' : name)));
});
