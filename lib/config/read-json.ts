import { isObject, type JsonObject } from '../protocol/json';
import { type ConfigDocument, jsonDocument } from './document';
import { absolutePath, shownPath } from './paths';
import type { ProjectFiles } from './types';

export function readJson(file: string, files: ProjectFiles): ConfigDocument | undefined {
  const absolute = file.startsWith('/') ? file : absolutePath(file, files);
  const text = files.read(absolute);
  return text === undefined ? undefined : jsonDocument(shownPath(absolute, files), text);
}

/** What a file holds, where its mistakes need no report. One that is missing or malformed holds nothing. */
export function readObject(file: string, files: ProjectFiles): JsonObject {
  const document = readJson(file, files);
  return document && !document.syntaxError && isObject(document.value) ? document.value : {};
}
