import { stringify } from 'yaml';
import type { Scenario } from './types';

/** A scenario as the text of a `.hooks.yaml` file. */
export function writeScenario({ version, name, cases, ...setup }: Scenario): string {
  return stringify({ version, name, ...setup, cases }, { lineWidth: 0, aliasDuplicateObjects: false });
}
