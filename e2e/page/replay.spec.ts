import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { seriousViolations } from './axe';
import { callbackSnapshot, test } from './playground-page';

const SESSION = readFileSync('e2e/fixtures/transcripts/session.jsonl', 'utf8');

const refusing = (pattern: string) => `const guard = async (input) =>
  /${pattern}/.test(JSON.stringify(input.tool_input ?? input.prompt)) ? { decision: 'block', reason: 'Not that' } : {};
export const hooks = { PreToolUse: [{ hooks: [guard] }], UserPromptSubmit: [{ hooks: [guard] }] };
`;

async function drop(page: Page, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'session.jsonl'));
    return transfer;
  }, text);
  await page.getByRole('region', { name: 'Editor' }).dispatchEvent('drop', { dataTransfer });
}

test('a dropped transcript shows what the hooks in the editor would change', async ({ playground, page }) => {
  const summary = page.getByRole('status', { name: 'Replay' });
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await playground.run(callbackSnapshot(refusing('crash|by-(json|request|halt)|password')));
  await drop(page, '{"not": "a transcript"}');
  await expect(summary).toContainText('session.jsonl is not a transcript of Claude Code');

  await drop(page, SESSION);
  await expect(summary).toContainText('2 of 18 steps would change');
  await expect(playground.steps).toHaveText([/echo by-exit.*No longer blocked/, /echo crash.*Now blocked/]);
  await playground.steps.last().click();
  await expect(playground.verdict).toContainText('Not that');
  await expect(page.getByRole('region', { name: 'In the transcript' })).toContainText('/guard.sh exit 1');
  expect(await seriousViolations(page)).toEqual([]);

  await playground.replaceText(refusing('by-(exit|json|request|halt)|password'));
  await expect(summary).toContainText('None of 18 steps would change');
  await page.getByRole('checkbox', { name: 'Only what changed' }).uncheck();
  await expect(playground.steps).toHaveCount(19);
  expect(await stored()).not.toContain('echo crash');
  await playground.button('It should go ahead').click();
  expect(await stored()).toContain('echo crash');

  await playground.button('Close transcript').click();
  await expect(playground.verdict).toContainText('Runs');
});
