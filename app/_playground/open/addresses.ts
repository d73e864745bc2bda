import { BASE_PATH } from '../../_ui/base-path';
import type { Language } from '../../_ui/language';

export const exampleAddress = (id: string) => `?example=${encodeURIComponent(id)}`;

/** An example's own page, whose HTML holds its verdict. It lacks the base path, which `next/link` adds. */
export const examplePath = (id: string) => `/examples/${id}/`;

/** Ends the id of an example's twin in Python. */
export const PYTHON_SUFFIX = '-python';
export const twinPath = (id: string) => `/${exampleAddress(id + PYTHON_SUFFIX)}`;

export const eventPath = (event: string, language: Language) =>
  `/?event=${event}${language === 'python' ? '&language=python' : ''}`;

/** What a URL opens, as a query and a fragment. An example's page stands for its query. */
export function addressOf({ pathname, search, hash }: URL | Location): string {
  const [, id] = /^\/examples\/([\w-]+)\/?$/.exec(pathname.slice(BASE_PATH.length)) ?? [];
  return id === undefined ? search + hash : exampleAddress(id) + hash;
}
