import { expect, test } from 'vitest';
import { frontmatterDocument, frontmatterOf } from './document';

const SKILL = `---
description: |
  Mentions what looks like keys:
  hooks: none
hooks:
  Stop:
    - hooks:
        - { type: command, command: a.sh }
        - type: command
          command: b.sh
tools:
  - Read
  - Grep
---`;

test.each([
  [['hooks'], 5],
  [['hooks', 'Stop', 0, 'hooks', 0, 'command'], 8],
  [['hooks', 'Stop', 0, 'hooks', 1, 'command'], 10],
  [['hooks', 'Stop', 0, 'hooks', 1, 'timeout'], 9],
  [['tools', 1], 13],
  [['model'], 1],
])('frontmatter places %j, or the nearest part around it, on line %i', (path, line) => {
  expect(frontmatterDocument('SKILL.md', frontmatterOf(SKILL)).locate(path)).toEqual({ file: 'SKILL.md', line });
});
