import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { memoryFiles } from '../../hosts/shared/memory-files';
import { loadConfig } from '../load';
import { DOUBTED_OPTIONS, FOLLOWED_OPTIONS, OPTIONS_WITHOUT_BEARING } from './options';
import { DOUBTED_SETTINGS, FOLLOWED_SETTINGS } from './settings';
import { SETTINGS_WITHOUT_BEARING } from './settings-without-bearing';

const SDK = createRequire(import.meta.url).resolve('@anthropic-ai/claude-agent-sdk');
const TYPES = readFileSync(SDK.replace(/\.mjs$/, '.d.ts'), 'utf8');

/** The keys of the block that starts at `start` and whose members have this indentation. */
function keysOf(start, indent) {
  const [block] = TYPES.slice(TYPES.search(start)).split(`\n${' '.repeat(indent - 4)}}`, 1);
  return [...block.matchAll(new RegExp(`^ {${indent}}([\\w$]+)\\??:`, 'gm'))].map(([, key]) => key);
}

test('each option of the SDK is in one list', () => {
  const listed = [...FOLLOWED_OPTIONS, ...OPTIONS_WITHOUT_BEARING, ...Object.keys(DOUBTED_OPTIONS)];
  expect(listed.sort()).toEqual(keysOf(/declare type Options =/, 4).sort());
});

test('each setting of the SDK is in one list', () => {
  const listed = [...FOLLOWED_SETTINGS, ...SETTINGS_WITHOUT_BEARING, ...Object.keys(DOUBTED_SETTINGS)];
  const inner = keysOf(/^ {4}permissions\?: \{/m, 8).map((key) => `permissions.${key}`);
  const settings = [...keysOf(/declare interface Settings\b/, 4), ...inner];
  expect(settings.length).toBeGreaterThan(100);
  expect(settings.filter((key) => listed.filter((one) => one === key).length !== 1)).toEqual([]);
});

describe('what is not followed is assumed, as narrowly as is true', () => {
  const GUARD = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'check.sh' }] }] } };

  function assumed({ options, settings, env }) {
    const files = memoryFiles(
      { '.claude/settings.json': JSON.stringify({ ...GUARD, ...settings }) },
      { project: '/p', home: '/h' },
    );
    const module = options && { options, loneCallbacks: [], locateCallback() {}, locateGroup() {} };
    return loadConfig({ files, trusted: true, module, env }).assumed;
  }

  test.for([
    [{ options: { sandbox: { enabled: true } } }, 'sandbox', ['Bash'], undefined],
    [{ options: { persistSession: false } }, 'persistSession', undefined, expect.arrayContaining(['Stop'])],
    [{ options: { allowTools: ['Bash'] } }, 'allowTools', undefined, undefined],
    [{ options: { cwd: '/srv/app' } }, 'cwd', undefined, undefined],
    [{ options: { env: { A: '1' } } }, 'env', undefined, ['Stop']],
    [{ options: { extraArgs: { worktree: null } } }, '--worktree', undefined, undefined],
    [{ settings: { deniedMcpServers: [{ serverName: 'db' }] } }, 'deniedMcpServers', ['mcp__*'], undefined],
    [{ settings: { enabledPlugins: { 'lint@shop': true } } }, 'lint@shop', undefined, undefined],
    [{ env: { CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: '1' } }, 'CLAUDE_CODE_SUBPROCESS_ENV_SCRUB', ['Bash'], ['Stop']],
  ])('%j', ([request, name, tools, events]) => {
    expect(assumed(request)).toEqual([{ text: expect.stringContaining(`\`${name}\``), tools, events }]);
  });

  test('an ordinary program and project assume nothing', () => {
    const options = {
      cwd: '/p',
      model: 'opus',
      maxTurns: 3,
      env: { PATH: '/bin' },
      extraArgs: { verbose: null },
      sandbox: undefined,
    };
    const settings = {
      sandbox: { enabled: false },
      enabledPlugins: { 'lint@shop': false },
      env: { DISABLE_COMPACT: '0' },
    };
    expect(assumed({ options, settings })).toEqual([]);
  });
});
