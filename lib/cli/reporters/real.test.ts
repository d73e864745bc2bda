import { expect, test } from 'vitest';
import { emptyReport } from '../testing/report';
import { TEST_REPORTERS } from '.';

const step = (outcome, assumed) => ({ outcome, asked: false, halted: false, verdict: '', assumed });
const caseOf = (name, more) => ({
  file: 'a.hooks.yaml',
  line: 3,
  name,
  status: 'passed',
  steps: [],
  mismatches: [],
  warnings: [],
  ...more,
});
const real = (runtime, status, more) => ({
  runtime,
  status,
  mismatches: [],
  unconfirmed: [],
  disagreements: [],
  ...more,
});
const tally = (runtime, more) => ({ runtime, confirmed: 0, partly: 0, unconfirmed: 0, failed: 0, ...more });
const print = (reporter, report) => TEST_REPORTERS[reporter]({ ...emptyReport(), ...report }, { colour: false });

const unconfirmed = { unconfirmed: [{ reason: 'it has no teammate' }] };
const TWO_VERSIONS = {
  runtimes: [tally('2.1.358', { confirmed: 1, unconfirmed: 1 }), tally('2.1.240', { failed: 1, unconfirmed: 1 })],
  cases: [
    caseOf('fails closed', {
      real: [
        real('2.1.358', 'confirmed', { steps: [step('blocked')] }),
        real('2.1.240', 'failed', {
          steps: [step('proceeded')],
          disagreements: [{ step: 0, key: 'outcome', runtime: 'proceeded', simulation: 'blocked' }],
        }),
      ],
    }),
    caseOf('idle', { real: ['2.1.358', '2.1.240'].map((version) => real(version, 'unconfirmed', unconfirmed)) }),
  ],
};

test.each(['terminal', 'junit', 'github'])(
  '%s names the versions, both sides and what is not confirmed',
  (reporter) => {
    const text = print(reporter, TWO_VERSIONS);
    expect(text).toContain('Claude Code 2.1.358: 1 confirmed, 1 not confirmed');
    expect(text).toMatch(/Claude Code 2\.1\.240 +proceeded.*simulation +blocked/s);
    expect(text).toContain('Not confirmed on Claude Code 2.1.240: it has no teammate.');
  },
);

test('the table holds only the cases that differ', () => {
  expect(print('terminal', TWO_VERSIONS)).toMatch(
    /1 case differs between versions\n +2\.1\.358 +2\.1\.240 +case\n +confirmed +failed: proceeded +fails closed +a\.hooks\.yaml\n\n/,
  );
});

test('JUnit calls a case that was not confirmed skipped', () => {
  expect(print('junit', TWO_VERSIONS)).toMatch(/skipped="1".*name="idle".*<skipped message="Not confirmed/s);
});

// An lcov file holds counts of lines, and no verdict.
const WITH_VERDICTS = Object.keys(TEST_REPORTERS).filter((name) => name !== 'lcov');

test.each(WITH_VERDICTS)('%s shows what a verdict assumes', (reporter) => {
  const report = { cases: [caseOf('odd', { steps: [step('blocked', ['The rule is taken to match.'])] })] };
  expect(print(reporter, report)).toContain('The rule is taken to match.');
  expect(print('terminal', report)).toContain('`--real`');
});
