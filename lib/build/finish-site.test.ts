import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';

test('no link prefetches, since the build deletes the files that it would ask for', () => {
  const links = globSync('app/**/*.tsx').flatMap((file) => readFileSync(file, 'utf8').match(/<Link\b.*?[^=]>/gs) ?? []);
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter((link) => !link.includes('prefetch={false}'))).toEqual([]);
});
