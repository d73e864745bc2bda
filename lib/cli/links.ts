import { encodeLink } from '../share/link';
import type { Snapshot } from '../share/types';
import { UsageError } from './errors';
import { UI_PORT } from './options';

/** `base` is the address of a playground: by default `HOOKLAB_URL`, else that of `hooklab ui`. */
export async function linkTo(
  snapshot: Snapshot,
  base = process.env.HOOKLAB_URL || `http://localhost:${UI_PORT}/`,
): Promise<string> {
  if (!/^https?:\/\//.test(base) || !URL.canParse(base)) {
    throw new UsageError(
      `"${base}" is not the address of a playground. Give one such as https://example.com/hooklab/.`,
    );
  }
  return new URL(`#${await encodeLink(snapshot)}`, base).href;
}
