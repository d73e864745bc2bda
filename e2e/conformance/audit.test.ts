import { expect, test } from 'vitest';
import { audit } from './audit';

const result = (name, differences = [], falseBlock = false) => ({
  file: 'a.hooks.yaml',
  name,
  differences,
  falseBlock,
});
const entry = (name, hosts = ['node']) => ({ file: 'a.hooks.yaml', name, hosts, reason: 'why' });

test('an entry is stale when its recording agrees or is gone', () => {
  const { findings } = audit('node', [result('fine')], [entry('fine'), entry('gone'), entry('other', ['browser'])]);
  expect(findings.stale).toEqual(['a.hooks.yaml › fine', 'a.hooks.yaml › gone']);
});

test('an entry excuses a disagreement in its own host only, and never a false block', () => {
  const results = [result('one', ['outcome'], true), result('two', ['hooks']), result('three'), result('four')];
  expect(audit('node', results, [entry('one'), entry('two', ['browser'])])).toEqual({
    agreement: 0.5,
    findings: { unlisted: ['a.hooks.yaml › two\n  hooks'], stale: [], falseBlocks: ['a.hooks.yaml › one'] },
  });
});
