import { expect, test } from 'vitest';
import { memoryFiles } from './memory-files';
import { LayoutError, layOutProject } from './project-layout';

const folders = { project: '/p', home: '/h' };

test('files land in the project or the home, with placeholders expanded', () => {
  expect(layOutProject({ './a b/../run.sh': '#!/bin/sh\n{{home}}', '~/x': '', '{{home}}/y': '' }, folders)).toEqual([
    { path: '/p/run.sh', text: '#!/bin/sh\n/h', executable: true },
    { path: '/h/x', text: '', executable: false },
    { path: '/h/y', text: '', executable: false },
  ]);
});

test.each(['../x', '/etc/x', '~/../x', '../p-copy/x', '../h/x', '.', '', 'a/', 'a\0'])('%j is refused', (name) => {
  expect(() => layOutProject({ [name]: '' }, folders)).toThrow(LayoutError);
});

test('a file cannot be a folder too', () => {
  expect(() => layOutProject({ a: '', 'a/b/c': '' }, folders)).toThrow('`a` is a file, so it cannot hold `a/b/c`');
});

test('files in memory are read and listed', () => {
  const files = memoryFiles({ 'a/z': '1', 'a/b/c': '2', ab: '3' }, folders);
  expect(files.list('/p/a/')).toEqual(['b', 'z']);
  expect(files.read('/p/a/b/../z')).toBe('1');
  expect(['/p/a', '/p/ab', '/p/b', '/h'].map(files.kind)).toEqual(['folder', 'file', undefined, 'folder']);
});
