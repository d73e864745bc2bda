import { basename } from 'node:path';
import { SCENARIO_NAME } from '../scenario-files';
import type { TestCase } from './select';

const LONGEST_NAME = 100;

/** A name for a file about a case, without an ending, that is not among `taken`. */
export function caseFileName({ source, planned }: TestCase, taken: Set<string>): string {
  const words = `${basename(source.file).replace(SCENARIO_NAME, '')} ${planned.name}`.toLowerCase().match(/[a-z0-9]+/g);
  const stem = (words ?? ['case']).join('-').slice(0, LONGEST_NAME);
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
  taken.add(name);
  return name;
}
