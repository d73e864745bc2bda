import { afterEach, expect, test, vi } from 'vitest';
import { renderPage } from './render';

afterEach(() => vi.unstubAllEnvs());

test('gives the title, the first sentence and the sections, with the anchors that GitHub makes', () => {
  const page = renderPage('# Title\n\nIt reads\n`a.json`. More.\n\n## `run(step)` or not?\n\n### Limits\n\n## Limits');
  expect(page).toMatchObject({ title: 'Title', summary: 'It reads a.json.' });
  expect(page.sections.map(({ id }) => id)).toEqual(['runstep-or-not', 'limits', 'limits-1']);
});

test('shows HTML as text, in prose and in code', () => {
  const { html } = renderPage('<i>\n\n```console\n$ <i>\n```\n\n```yaml file=<i>\na: <i>\n```\n\n```\n<i>\n```');
  expect(html.match(/&lt;i&gt;/g)).toHaveLength(5);
});

test('puts links to pages and pictures under the base path, and leaves other links alone', async () => {
  vi.stubEnv('NEXT_PUBLIC_BASE_PATH', '/lab');
  vi.resetModules();
  const { html } = (await import('./render')).renderPage(
    '[a](cli.md#x) [b](#y) [c](https://example.com/a.md) ![d](d.png)',
  );
  expect(html.match(/(?<=(href|src)=")[^"]*/g)).toEqual([
    '/lab/manual/cli/#x',
    '#y',
    'https://example.com/a.md',
    '/lab/manual/images/d.png',
  ]);
});
