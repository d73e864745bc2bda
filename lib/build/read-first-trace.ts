import { readFileSync } from 'node:fs';
import type { CaseTrace } from '../engine/trace';

export const TRACES_FOLDER = 'public/generated/traces';

/** For a page's HTML. `buildFirstTraces` writes it. */
export function readFirstTrace(name: string): CaseTrace | undefined {
  return JSON.parse(readFileSync(`${TRACES_FOLDER}/${name}.json`, 'utf8')) ?? undefined;
}
