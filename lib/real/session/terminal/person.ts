// Plays the person at the keyboard.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { globSync } from 'tinyglobby';
import type { Context } from '../driver';
import type { Screen } from './screen';

/** The runtime asks while PermissionRequest hooks still run. A person is slower than a hook. */
const THINKING_MS = 2000;
/** Some slash commands are done before the runtime ever counts as busy. */
const START_MS = 2000;

/** The answers that let a session start: trust the folder, accept the mode, do without faulty settings. */
const GO_ON = /^(❯ )?(\d\. )?(Yes, I trust this folder|Yes, I accept|Yes, add it|Continue( without these settings)?$)/;
const YES = /^(❯ )?(1\. Yes|Yes$)/;
const NO = /^(❯ )?(\d\. No\b|No$)/;
const FORM = /requests your input/;

export interface Answers {
  /** Whether the call in the open question may run. */
  allows(): Promise<boolean>;
  /** The text for a form's only field, or nothing to decline it. */
  fills(): Promise<string | undefined>;
}

export class Person {
  constructor(
    readonly context: Context,
    readonly screen: Screen,
    readonly answers: Answers,
  ) {}

  /** The runtime keeps `idle`, `busy` or `waiting` in a file for each running session. */
  #state(): { status?: string; updatedAt?: number } {
    const [path] = globSync('.claude/sessions/*.json', { cwd: this.context.home, absolute: true });
    try {
      return JSON.parse(readFileSync(String(path), 'utf8'));
    } catch {
      return {};
    }
  }

  #isIdle(): boolean {
    return (
      this.#state().status === 'idle' && this.screen.shows(/^❯/) && !this.screen.shows(/esc to (interrupt|cancel)/i)
    );
  }

  async waitForPrompt(): Promise<void> {
    do {
      await this.screen.until(() => this.#isIdle());
      await this.screen.settled();
    } while (!this.#isIdle() && !this.screen.view.closed);
  }

  async say(text: string): Promise<void> {
    const { screen } = this;
    const before = this.#state().updatedAt;
    // A prompt that was blocked or interrupted comes back into the input box.
    if (screen.view.lines.findLast((line) => line.startsWith('❯')) !== '❯') await screen.terminal.press('C-c');
    await screen.terminal.paste(text);
    await screen.settled(1);
    await screen.terminal.press('Enter');
    const latest = performance.now() + START_MS;
    await screen.until(() => this.#state().updatedAt !== before || performance.now() > latest);
    await this.waitForPrompt();
  }

  /** Goes on until the program has ended. */
  async answerDialogs(): Promise<void> {
    const { screen } = this;
    const isOpen = () => screen.shows(GO_ON) || screen.shows(YES) || screen.shows(FORM);
    while (!screen.view.closed) {
      await screen.until(isOpen);
      await screen.settled();
      if (screen.shows(GO_ON)) await this.#choose(GO_ON);
      else if (screen.shows(FORM)) await this.#fillForm();
      else await this.#answerQuestion();
    }
  }

  async #answerQuestion(): Promise<void> {
    if (this.context.has.permissionHooks) await sleep(THINKING_MS);
    if (this.screen.shows(YES)) await this.#choose((await this.answers.allows()) ? YES : NO);
  }

  async #fillForm(): Promise<void> {
    const text = await this.answers.fills();
    if (text !== undefined) await this.screen.terminal.press(text, 'Enter');
    await this.screen.settled();
    await this.#choose(text === undefined ? /❯ ?Decline/ : /❯ ?Accept/);
  }

  async #choose(option: RegExp): Promise<void> {
    const { screen } = this;
    const line = () => screen.view.lines.findLast((each) => option.test(each));
    while (line()?.startsWith('❯') === false) {
      await screen.terminal.press('Down');
      await screen.settled(2);
    }
    if (line()) await screen.terminal.press('Enter');
    await screen.settled();
  }
}
