// Reads the built site in out/.
import { existsSync, readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { PAGE_NAMES } from '@/app/manual/_manual/contents';

const read = (path: string) => readFileSync(path, 'utf8');
const fileAt = (address: string) => `out${address.replace(/\/$/, '/index.html')}`;

test.each(['/manual/', ...PAGE_NAMES.map((name) => `/manual/${name}/`)])(
  '%s leads to every page, and all its links, anchors and pictures are on the site',
  (address) => {
    const targets = [...read(fileAt(address)).matchAll(/<(?:a|img) [^>]*?(?:href|src)="([^"]*)"/g)]
      .map(([, target]) => new URL(target, `http://site${address}`))
      .filter(({ host }) => host === 'site');
    const broken = targets.filter(
      ({ pathname, hash }) =>
        !existsSync(fileAt(pathname)) || (hash && !read(fileAt(pathname)).includes(` id="${hash.slice(1)}"`)),
    );
    expect(broken.map(String)).toEqual([]);
    expect(targets.map(({ pathname }) => pathname)).toEqual(
      expect.arrayContaining(PAGE_NAMES.map((name) => `/manual/${name}/`)),
    );
  },
);

test('no script of the site holds the renderer', () => {
  const scripts = globSync('out/_next/static/**/*.js');
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.filter((path) => read(path).includes('<div class="table"'))).toEqual([]);
});
