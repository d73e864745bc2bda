// An example is a scenario file in `_scenarios/GROUP/`. Its opening comment is its summary, with a second paragraph
// for a guard that starts "Cannot stop:". The playground opens on its first case.
import { readdirSync, readFileSync } from 'node:fs';
import { HOOK_EVENTS } from '@/lib/protocol/names';
import { fileTexts, planCases } from '@/lib/scenario/jobs';
import { readScenario } from '@/lib/scenario/read';
import type { Scenario } from '@/lib/scenario/types';
import { writeScenario } from '@/lib/scenario/write';
import { FIRST_EXAMPLE } from '../../_playground/store/first-example';
import { type ExampleCard, GROUPS, type Kind } from './example';
import { pythonTwin } from './python-twin';

export interface Example {
  card: ExampleCard;
  scenario: Scenario;
  /** The scenario file. */
  text: string;
  python?: { scenario: Scenario; text: string };
}

const ENDING = '.hooks.yaml';

const FIRST_EXAMPLE_COMMENT = `# Refuses to write or edit \`.env\` files, while a second hook logs each call beside it.
#
# Cannot stop: reading the file, a change through Bash, or a write through a link with another name.
`;

/** The first sign that a project's file names and texts show decides its kind. */
const SIGNS: [Kind, RegExp][] = [
  ['SDK callback', /^hooks\.ts$/m],
  ['Python', /\.py$/m],
  ['Node', /\.mjs$/m],
  ['HTTP', /"type": "http"/],
  ['Prompt', /"type": "prompt"/],
];

/** Every example, in the gallery's order. It reads the checkout, so it runs only in builds and tests. */
export function loadExamples(): Example[] {
  const first = readExample(
    'protect-env',
    GROUPS.guards,
    FIRST_EXAMPLE_COMMENT + writeScenario(FIRST_EXAMPLE.scenario),
  );
  const others = Object.entries(GROUPS).flatMap(([folder, group]) =>
    readdirSync(`app/examples/_scenarios/${folder}`)
      .filter((file) => file.endsWith(ENDING))
      .map((file) => {
        const text = readFileSync(`app/examples/_scenarios/${folder}/${file}`, 'utf8');
        return readExample(file.slice(0, -ENDING.length), group, text);
      })
      .sort((a, b) => a.card.title.localeCompare(b.card.title, 'en')),
  );
  return [first, ...others];
}

function readExample(id: string, group: string, text: string): Example {
  const { scenario } = readScenario(text, id + ENDING);
  const [summary = '', limits] = openingParagraphs(text);
  const code = Object.entries(fileTexts(scenario.files) ?? {})
    .flat()
    .join('\n');
  const twin = pythonTwin(id, scenario);
  const card: ExampleCard = {
    id,
    title: scenario.name ?? id,
    group,
    summary,
    limits: limits?.replace('Cannot stop: ', ''),
    events: HOOK_EVENTS.filter((event) => new RegExp(`\\b${event}"?:(\\s+[[-])`).test(code)),
    kind: SIGNS.find(([, sign]) => sign.test(code))?.[0] ?? 'Shell',
    tests: planCases(scenario).length,
    hasPython: twin !== undefined,
    keywords: [...new Set(code.match(/[A-Za-z_]{2,}/g))].join(' '),
  };
  const python = twin && { scenario: twin, text: openingComment(text) + writeScenario(twin) };
  return { card, scenario, text, python };
}

const openingComment = (text: string) => /^(#.*\r?\n)+/.exec(text)?.[0] ?? '';

function openingParagraphs(text: string): string[] {
  return openingComment(text)
    .split(/^#\r?\n/m)
    .map((paragraph) => paragraph.replace(/^# /gm, '').replace(/\s+/g, ' ').trim());
}
