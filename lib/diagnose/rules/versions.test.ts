import { expect, test } from 'vitest';
import { loadConfig } from '../../config/load';
import { memoryFiles } from '../../hosts/shared/memory-files';
import { commandHook, json, SETTINGS, script } from '../examples/example';
import { readSource } from '../source';
import { VERSION_RULES } from './versions';

const [rule] = VERSION_RULES;

function check(texts, claudeVersion) {
  const files = memoryFiles(texts, { project: '/project', home: '/home' });
  const { config } = loadConfig({ files, trusted: true });
  const project = { trace: { claudeVersion }, config, files };
  const sites = config.groups.flatMap((group) =>
    group.hooks.map((hook) => ({ group, hook, source: readSource(hook, files) })),
  );
  return [...rule.inProject(project), ...sites.flatMap((site) => rule.inHook(site, project) || [])];
}

const FAILS_CLOSED = commandHook({ handler: { onFailure: 'block' } });

test.for(['2.1.240', '0.3.240'])('%s ignores onFailure', (version) => {
  expect(check(FAILS_CLOSED, version)).toMatchObject([
    { severity: 'error', message: expect.stringMatching(/`onFailure`.* 2\.1\.295\. 2\.1\.240 ignores it/) },
  ]);
});

test.for([undefined, '2.1.295', '2.1.1000', '3.0.0'])('nothing is lacking on %s', (version) => {
  expect(check(FAILS_CLOSED, version)).toEqual([]);
});

test.for([
  ['an event', commandHook({ event: 'Interrupt', handler: { onFailure: 'block' } }), '2.1.99', 'The event Interrupt'],
  [
    'a rule',
    { [SETTINGS]: json({ permissions: { deny: ['mcp__db__query(sql:DROP*)'] } }) },
    '2.1.340',
    'skips the rule',
  ],
  ['a condition', commandHook({ handler: { if: 'Bash(git push *)' } }), '2.1.300', '`timeout`'],
  ['a matcher', commandHook({ matcher: 'Write, Bash' }), '2.1.190', 'commas'],
  ['a field of the input', commandHook({ script: script('jq -r .mcp_server.name') }), '2.1.240', '`mcp_server`'],
  [
    'a setting',
    { [SETTINGS]: json({ permissions: { blockWritesOutsideWorkingDirectories: true } }) },
    '2.1.300',
    'Writes',
  ],
])('%s that is too new is named once', ([, files, version, words]) => {
  expect(check(files, version)).toMatchObject([{ message: expect.stringContaining(words) }]);
});

test('a guard that uses nothing new is sound on an old version', () => {
  expect(check(commandHook({ script: script('# no mcp_server or prompt_id here', 'exit 2') }), '2.0.0')).toEqual([]);
});
