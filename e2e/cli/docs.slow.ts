import { globSync } from 'tinyglobby';
import { test } from 'vitest';
import { followPage, shownCommands } from './manual';

test.each(globSync('docs/*.md').filter((page) => shownCommands(page, { slow: true }).length > 0))(
  'the slow commands of %s print what it shows',
  (page) => followPage(page, { slow: true }),
);
