import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RUNTIME_VERSION } from '../../protocol/names';
import { installedClaudeVersion } from './claude-version';

test('a folder has the version of the SDK above it, and none where there is no SDK', () => {
  expect(installedClaudeVersion(join(import.meta.dirname, 'any/folder'))).toBe(RUNTIME_VERSION);
  expect(installedClaudeVersion('/')).toBeUndefined();
});
