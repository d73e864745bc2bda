import { type BrowserContext, expect, type Locator, type Page, type Request } from '@playwright/test';
import type { Step } from '@/lib/engine/job';
import type { Scenario } from '@/lib/scenario/types';
import { encodeLink } from '@/lib/share/link';
import type { Snapshot } from '@/lib/share/types';
import { type EditorParts, limitEditor } from './editor-parts';
import { test as base } from './warm-tab';

export const LIST_FILES = { tool: 'Bash', input: { command: 'ls' } };

export function callbackSnapshot(source: string, step: Step = LIST_FILES, setup: Partial<Scenario> = {}): Snapshot {
  const files = { 'hooks.ts': source, ...setup.files };
  return { scenario: { version: 1, callbacks: 'hooks.ts', cases: [], ...setup, files }, step };
}

/** A module whose one hook denies every tool call. */
export function denying(reason: string): string {
  const output = `{ hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: "${reason}" }`;
  return `const guard = async () => ({ hookSpecificOutput: ${output} });\nexport const hooks = { PreToolUse: [{ hooks: [guard] }] };\n`;
}

/** The playground as a visitor finds it: by roles and names. Addresses are relative, so it works under a base path. */
export class PlaygroundPage {
  readonly verdict: Locator;
  readonly result: Locator;
  readonly editor: Locator;
  readonly panels: Locator;
  readonly dialog: Locator;
  readonly steps: Locator;

  constructor(readonly page: Page) {
    this.verdict = page.getByRole('status', { name: 'Verdict' });
    this.result = page.getByRole('region', { name: 'Result' });
    this.editor = page.getByRole('region', { name: 'Editor' });
    this.panels = page.getByRole('region', { name: 'Panels' });
    this.dialog = page.getByRole('dialog');
    this.steps = page.getByRole('tablist', { name: 'Steps' }).getByRole('tab');
  }

  static async inNewTab(context: BrowserContext): Promise<PlaygroundPage> {
    return new PlaygroundPage(await context.newPage());
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  alert(text: string | RegExp): Locator {
    return this.page.getByRole('alert').filter({ hasText: text });
  }

  async goto(address = ''): Promise<void> {
    await this.page.goto(`./${address}`);
    await this.result.waitFor();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.result.waitFor();
  }

  /** Opens a snapshot by its link, and runs it. */
  async run(snapshot: Snapshot): Promise<void> {
    await this.goto(`#${await encodeLink(snapshot)}`);
    await this.button('Run this code').click();
  }

  async focusEditor(name: 'Code' | 'Payload' = 'Code'): Promise<void> {
    await this.page.getByRole('textbox', { name, exact: true }).focus();
  }

  /** Pastes, since typed brackets and quotes close themselves. */
  async replaceText(text: string, name: 'Code' | 'Payload' = 'Code'): Promise<void> {
    await this.focusEditor(name);
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  /** Makes the open code deny with this reason, and waits for the verdict to say so. */
  async editToDeny(reason: string): Promise<void> {
    await this.replaceText(denying(reason));
    await expect(this.verdict).toContainText(reason);
  }

  async openTab(name: string): Promise<void> {
    await this.page.getByRole('tab', { name: new RegExp(`^${name}`) }).click();
  }

  async choose(menu: string | RegExp, item: string | RegExp): Promise<void> {
    await this.button(menu).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async pick(picker: 'Event' | 'Variant' | 'Examples', search: string): Promise<void> {
    await this.button(picker === 'Examples' ? /Choose an example$/ : new RegExp(`^${picker}:`)).click();
    await this.dialog.getByRole('combobox').fill(search);
    await this.page.keyboard.press('Enter');
  }

  async addStep(search: string): Promise<void> {
    await this.button('Add a step').click();
    await this.dialog.getByRole('combobox').fill(search);
    await this.page.keyboard.press('Enter');
  }

  async share(): Promise<string> {
    await this.button('Share').click();
    const link = await this.dialog.getByRole('textbox', { name: 'Link' }).inputValue();
    await this.button('Done').click();
    return link;
  }

  async openFromDisk(kind: 'File' | 'Folder', path: string): Promise<void> {
    const choosing = this.page.waitForEvent('filechooser');
    await this.choose('Open', new RegExp(`^${kind}`));
    await (await choosing).setFiles(path);
  }

  /** The path at which the download that `start` causes was saved, inside `folder`. */
  async download(folder: string, start: () => Promise<void>): Promise<string> {
    const downloading = this.page.waitForEvent('download');
    await start();
    const download = await downloading;
    const path = `${folder}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    return path;
  }
}

/** The tag of a test in which the editor plays no part. */
export const NO_EDITOR = { tag: '@no-editor' };

interface Fixtures {
  /** Any test with this fixture fails where the page throws, or asks another site for anything. */
  playground: PlaygroundPage;
  editorParts: EditorParts;
}

export const test = base.extend<Fixtures>({
  editorParts: ['plain', { option: true }],
  context: async ({ context, editorParts }, use, { tags }) => {
    const limit = await limitEditor(context, tags.includes(NO_EDITOR.tag) ? 'none' : editorParts);
    await use(context);
    await limit?.dispose();
  },
  playground: async ({ page, context, baseURL }, use) => {
    const complaints: string[] = [];
    const onError = (error: Error) => complaints.push(String(error.stack));
    const onRequest = (request: Request) => {
      const url = request.url();
      if (/^(http|ws)/.test(url) && !url.startsWith(String(baseURL))) complaints.push(`Outside request: ${url}`);
    };
    page.on('pageerror', onError);
    context.on('request', onRequest);
    await use(new PlaygroundPage(page));
    page.off('pageerror', onError);
    context.off('request', onRequest);
    expect(complaints).toEqual([]);
  },
});
