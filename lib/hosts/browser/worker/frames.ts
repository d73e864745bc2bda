import { displayPath } from '../../shared/project-layout';
import type { MapFrame } from '../../shared/stack';
import { SANDBOX_FOLDERS } from '../folders';
import { SOURCE_URL_PREFIX } from './runtime/compile';

/** Compiling keeps lines where they were, but not columns. */
export const mapFrame: MapFrame = ({ file, line }) => {
  if (!file.startsWith(SOURCE_URL_PREFIX)) return undefined;
  return { file: displayPath(decodeURIComponent(file.slice(SOURCE_URL_PREFIX.length)), SANDBOX_FOLDERS), line };
};
