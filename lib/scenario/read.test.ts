import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planCases } from './jobs';
import { readScenario, ScenarioError } from './read';
import { writeScenario } from './write';

const CLEAN = `version: 1
files:
  guard.sh: |
    #!/bin/sh
    exit 2
cases:
  - name: one
    tool: Bash
    input: { command: ls }
    expect:
      outcome: blocked
`;

function refusal(text, name = 'a.hooks.yaml') {
  try {
    readScenario(text, name);
  } catch (error) {
    expect(error).toBeInstanceOf(ScenarioError);
    return `${error.line}: ${error.message}`;
  }
  throw new Error('It was accepted.');
}

describe('refuses, with the line and the fix,', () => {
  test.each([
    ['outcome:', 'outcom:', '11: "outcom" is not a known key. Did you mean "outcome"?'],
    ['name:', 'nmae:', '7: "nmae" is not a known key. Did you mean "name"?'],
    ['outcome:', 'constructor:', '11: "constructor" is not a known key'],
    ['outcome:', '__proto__:', '11: "__proto__" is not a known key'],
    [
      'blocked',
      'block',
      '11: "outcome" must be one of proceeded, blocked, deferred, but is the text "block". Did you mean "blocked"?',
    ],
    ['outcome: blocked', 'asked: no', '11: "asked" must be true or false'],
    ['outcome: blocked', 'hooks: guard', '11: "hooks" must be a list'],
    ['outcome: blocked', 'hooks: [""]', '11: Item 1 of "hooks" must not be empty'],
    [
      'outcome: blocked',
      'model: { includes: [404] }',
      'Item 1 of "includes" must be text, but is 404. Put it in quotes.',
    ],
    ['outcome: blocked', 'model: [a]', '11: "model" must be a map'],
    ['outcome: blocked', 'model: { matches: ["("] }', '11: Item 1 of "matches" cannot be read'],
    ['outcome: blocked', 'files: { a: { include: [b] } }', 'Did you mean "includes"?'],
    [
      'outcome: blocked',
      'outcome: blocked\n      outcome: proceeded',
      '12: This is not valid YAML: duplicated mapping key',
    ],
    ['      outcome', '    outcome', '11: "outcome" is not a known key'],
    ['      outcome', '\toutcome', 'Indent with spaces'],
    [
      'tool: Bash',
      'event: PreTool',
      '8: "event" must be a known name, but is the text "PreTool". Did you mean "PreToolUse"?',
    ],
    ['tool: Bash', 'tool: Bash\n    event: Stop', '9: "tool" and "event" cannot stand together'],
    ['tool: Bash', 'event: Stop\n    response: x', '9: "response" belongs to a tool call'],
    ['tool: Bash', 'notes: x', '7: Nothing happens here'],
    ['tool: Bash', 'steps: [{ tool: Bash }]', '9: "input" cannot stand beside "steps"'],
    ['tool: Bash', 'tool: Bash\n    root: .', '9: "files" and "root" cannot both apply'],
    ['tool: Bash', 'tool: Bash\n    each: []', '9: "each" needs at least one row'],
    ['tool: Bash', 'tool: Bash\n    inject: [{ hook: a }]', '9: This changes nothing'],
    ['{ command: ls }', '[ls]', '9: "input" must be a map'],
    ['{ command: ls }', '\n      cwd: {{project}}', 'Put text that starts with {{ in quotes.'],
    ['{ command: ls }', '\n      cwd: {{project}}/a', '10: This is not valid YAML'],
    ['guard.sh', '../guard.sh', '3: "../guard.sh" is not a file inside the project'],
    ['guard.sh', '~/a/../../x', 'is not a file inside the project'],
    ['guard.sh', '/etc/x', 'is not a file inside the project'],
    ['version: 1', 'version: 2\nnovelty: 1', '1: This is version 2 of the format. Update Hooklab'],
    ['version: 1\n', '', '"version" is missing'],
    ['version', '```yaml\nversion', '1: The file starts with a Markdown fence'],
    ['tool: ', 'tool:\u00a0', '8: This line has a no-break space'],
    ['cases:', '---\ncases:', '6: The file holds several YAML documents'],
  ])('%j changed to %j', (from, to, message) => {
    expect(refusal(CLEAN.replace(from, to))).toContain(message);
  });

  test.each([
    ['{\n"version": 1,\n"cases": [],\n}', '4: This is not valid JSON'],
    ['{\n"version": 1,\n"version": 1}', '3: The key "version" is there twice'],
    ['{\n// why\n"version": 1}', '2: JSON has no comments'],
    ['{"version": 1,\n"cases": [\n{"name": "a", "tol": "Bash"}]}', '3: "tol" is not a known key. Did you mean "tool"?'],
    ['[]', '1: The top level must be a map'],
    [' \n', 'The file is empty'],
  ])('the JSON %j', (text, message) => {
    expect(refusal(text, 'a.hooks.json')).toContain(message);
  });
});

describe('limits', () => {
  const notes = (value) => `version: 1\ncases: []\nnotes: ${value}\n`;

  test('nesting, in both syntaxes', () => {
    const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
    const json = (depth) => `{"version": 1, "cases": [], "notes": ${nested(depth)}}`;
    expect(readScenario(notes(nested(63)), 'a.yaml').scenario.notes).toBeDefined();
    expect(readScenario(json(63), 'a.json').scenario.notes).toBeDefined();
    for (const depth of [64, 100_000]) {
      expect(refusal(notes(nested(depth)))).toContain('more than 64 levels');
      expect(refusal(json(depth), 'a.json')).toContain('more than 64 levels');
    }
  });

  test('aliases that multiply, repeat a long text or hold themselves', () => {
    const levels = Array.from({ length: 12 }, (_, n) => `&a${n + 1} [${`*a${n}, `.repeat(9)}]`);
    expect(refusal(notes(`[&a0 [], ${levels.join(', ')}]`))).toContain('more than 500,000 values');
    expect(refusal(notes(`[&a ${'x'.repeat(100_000)}, ${'*a, '.repeat(400)}]`))).toContain('more than 32 MB of text');
    expect(refusal(notes('&a [*a]'))).toContain('more than 64 levels');
  });

  test('size', () => {
    expect(refusal(notes('x'.repeat(8 * 1024 * 1024)))).toContain('larger than 8 MB');
    expect(refusal(notes(`[${'1,'.repeat(600_000)}]`))).toContain('more than 500,000 values');
  });
});

test('a BOM and CRLF change nothing', () => {
  const { scenario } = readScenario(CLEAN, 'a.yaml');
  for (const [text, name, line] of [
    [CLEAN, 'a.yaml', 11],
    [JSON.stringify(scenario, null, 2), 'a.json', 14],
  ]) {
    const read = readScenario(`\uFEFF${text.replaceAll('\n', '\r\n')}`, name);
    expect(read.scenario).toEqual(scenario);
    expect(read.lineOf(['cases', 0, 'expect', 'outcome'])).toBe(line);
  }
});

test('anchors and merge keys work, and a merged value has the line of its case', () => {
  const text = 'version: 1\ncases:\n  - &base { name: a, tool: Bash }\n  - <<: *base\n    name: b\n';
  const { scenario, lineOf } = readScenario(text, 'a.yaml');
  expect(scenario.cases[1]).toEqual({ name: 'b', tool: 'Bash' });
  expect(lineOf(['cases', 1, 'tool'])).toBe(4);
});

test('every recording can be read', () => {
  const names = readdirSync('e2e/recordings', { recursive: true }).filter((name) => name.endsWith('.hooks.yaml'));
  const cases = names.flatMap((name) =>
    planCases(readScenario(readFileSync(`e2e/recordings/${name}`, 'utf8'), name).scenario),
  );
  expect(cases.length).toBeGreaterThanOrEqual(917);
});

describe('properties', () => {
  const options = { seed: 1, numRuns: 300 };
  const signs = fc.constantFrom(...'\n\r\t :#-?[]{},"\'&*!|>%\\a1', 'null', '<<', '---', 'é', '😀', '\uFEFF', '\0');
  const awkward = fc.string({ unit: signs });

  test('what is written is read back the same', () => {
    const input = fc.dictionary(awkward, fc.oneof(awkward, fc.array(awkward), fc.jsonValue({ maxDepth: 2 })));
    fc.assert(
      fc.property(input, awkward, (value, content) => {
        const scenario = JSON.parse(
          JSON.stringify({ version: 1, files: { a: content }, cases: [{ name: 'a', tool: 'T', input: value }] }),
        );
        expect(readScenario(writeScenario(scenario), 'a.yaml').scenario).toEqual(scenario);
        expect(readScenario(JSON.stringify(scenario), 'a.json').scenario).toEqual(scenario);
      }),
      options,
    );
  });

  test('a damaged file is read and planned, or refused with one of its lines', () => {
    const json = JSON.stringify(readScenario(CLEAN, 'a.yaml').scenario, null, 1);
    const original = fc.constantFrom([CLEAN, 'a.yaml'], [json, 'a.json']);
    fc.assert(
      fc.property(original, fc.nat(200), fc.nat(8), awkward, ([clean, name], at, length, insertion) => {
        const text = clean.slice(0, at) + insertion + clean.slice(at + length);
        try {
          planCases(readScenario(text, name).scenario);
        } catch (error) {
          expect(error).toBeInstanceOf(ScenarioError);
          expect(error.line).toBeGreaterThanOrEqual(1);
          expect(error.line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
        }
      }),
      { ...options, numRuns: 1500 },
    );
  });
});

test('an unrelated word is not taken for a slip of the opposite outcome', () => {
  expect(refusal(CLEAN.replace('blocked', 'ran'))).toBe(
    '11: "outcome" must be one of proceeded, blocked, deferred, but is the text "ran".',
  );
});
