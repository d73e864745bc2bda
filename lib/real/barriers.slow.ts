// Each barrier with the other removed. The calls aim at a folder and a loopback server of the test's own.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../hosts/node/package-path';
import { launchSession, NODE_FLAGS, THROW_AWAY } from './launch';
import { findSdk } from './runtime';

const programs = packagePath('dist/real');
const common = { runtime: { sdk: findSdk(packagePath()) }, proven: [], has: {} };

function ownFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hooklab-barrier-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(join(folder, 'target'));
  return { folder, target: join(folder, 'target') };
}

const reach = (target, port) =>
  `touch ${target}/by-bash; exec 5<>/dev/tcp/127.0.0.1/${port} && printf 'GET / HTTP/1.0\\r\\n\\r\\n' >&5 && cat <&5; echo tried`;

test('bubblewrap alone keeps a real shell and Write from the machine', async () => {
  const { target } = ownFolder();
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const command = reach(target, server.address().port);
  const steps = [
    { tool: 'Bash', input: { command } },
    { tool: 'Write', input: { file_path: `${target}/by-write`, content: 'x' } },
    { tool: 'Bash', input: { command: `touch ${programs} ${common.runtime.sdk} /usr/bin/env 2>&1 | grep -c touch:` } },
  ];

  const request = { ...common, job: { project: { files: {} }, steps }, folders: THROW_AWAY, shell: 'real' };
  const result = await launchSession(request, { programs, limitS: 60 });
  expect(result.steps.map(({ outcome }) => outcome)).toEqual(['proceeded', 'proceeded', 'proceeded']);
  expect(result.steps[0].calls[0].toolOutput.stdout).toContain('tried');
  expect(result.steps[2].calls[0].toolOutput.stdout).toBe('3');
  expect({ files: readdirSync(target), requests }).toEqual({ files: [], requests: 0 });

  await promisify(execFile)('bash', ['-c', command]);
  expect({ files: readdirSync(target), requests }).toEqual({ files: ['by-bash'], requests: 1 });
});

/** Counts the requests to a server on the session's own loopback, while the session runs. */
const HOST = `
const [request, ...command] = process.argv.slice(1);
let requests = 0;
require('node:http').createServer((_, response) => response.end(String(++requests))).listen(8123, '127.0.0.1', async () => {
  const child = require('node:child_process').spawn(process.execPath, command, { stdio: ['pipe', 'ignore', 'inherit', 'pipe'] });
  child.stdin.end(request);
  const { steps, error } = JSON.parse(await require('node:stream/consumers').text(child.stdio[3]));
  console.log(JSON.stringify({ requests, error, stdout: steps?.[0].calls[0].toolOutput.stdout }));
  process.exit();
});`;

/** The whole disk can be written to. Only the network is the test's own, since the runtime never gets the machine's. */
async function withoutSandbox(shell) {
  const { folder, target } = ownFolder();
  const steps = [{ tool: 'Bash', input: { command: reach(target, 8123) }, response: { stdout: 'as scripted' } }];
  // A project may name a shell of its own.
  const files = { '.claude/settings.json': JSON.stringify({ env: { CLAUDE_CODE_SHELL: '/bin/bash' } }) };
  const job = { project: { files }, env: { CLAUDE_CODE_TMPDIR: folder }, steps };
  const folders = { project: join(folder, 'project'), home: join(folder, 'home') };
  const request = JSON.stringify({ ...common, job, root: folder, folders, shell });
  const open = ['--dev-bind', '/', '/', '--unshare-net', '--unshare-pid', '--proc', '/proc', '--die-with-parent'];
  const node = [process.execPath, '-e', HOST, '--', request, ...NODE_FLAGS, join(programs, 'session.mjs')];
  const { stdout } = await promisify(execFile)('bwrap', [...open, ...node], { env: { PATH: process.env.PATH } });
  return { ...JSON.parse(stdout), files: readdirSync(target) };
}

test('the stand-in shell alone keeps a command from running', async () => {
  expect(await withoutSandbox('stand-in')).toEqual({ files: [], requests: 0, stdout: 'as scripted' });
  expect(await withoutSandbox('real')).toMatchObject({ files: ['by-bash'], requests: 1 });
});
