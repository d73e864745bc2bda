import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { TYPING_PAUSE_MS } from '@/app/_playground/store/run-loop';
import { packagePath } from '@/lib/hosts/node/package-path';
import { findChromium } from '../page/chromium';
import { callbackSnapshot, denying, PlaygroundPage } from '../page/playground-page';
import { median, percentile, type Row, showTime } from './measure';

const WARM_UP_EDITS = 5;
const TIMED_EDITS = 21;
const TIMED_VISITS = 5;

/** Marks the end of the frames that first paint a verdict, and each edit's reason. */
const STOPWATCH = `{
  let pastedMs;
  let shown;
  let seen = false;
  addEventListener('paste', () => (pastedMs = performance.now()), true);
  new MutationObserver(() => {
    const verdict = document.querySelector('[role=status][aria-label=Verdict]');
    if (!verdict?.textContent.includes('Blocked')) return;
    if (!seen) requestAnimationFrame(() => setTimeout(() => performance.mark('verdict')));
    seen = true;
    const reason = /edit \\d+ done/.exec(verdict.closest('[aria-label=Result]')?.textContent)?.[0];
    if (!reason || reason === shown) return;
    shown = reason;
    requestAnimationFrame(() => setTimeout(() => performance.mark(reason, { detail: performance.now() - pastedMs })));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}`;

/** Scrolls the timeline's lanes through the view, one a frame, and gives the time between frames. */
const SCROLL = `(async () => {
  const result = document.querySelector('[aria-label=Result]');
  const lanes = [...result.querySelectorAll('[role=slider][aria-label^=Duration]')];
  if (lanes.length < 200) throw new Error('Only ' + lanes.length + ' hooks are shown.');
  const gaps = [];
  let last = await new Promise(requestAnimationFrame);
  for (const lane of lanes.slice(0, 200)) {
    lane.scrollIntoView();
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
})()`;

const crowded = (reason: string) => `${denying(reason)}
for (let index = 1; index < 200; index++) {
  const hook = () => new Promise((resolve) => setTimeout(() => resolve({}), index * 10));
  hooks.PreToolUse[0].hooks.push(Object.defineProperty(hook, 'name', { value: 'hook' + index }));
}
`;

async function openPage(browser: Browser, baseURL: string): Promise<Page> {
  const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 } });
  await page.addInitScript(STOPWATCH);
  return page;
}

async function gzippedKb(urls: string[]): Promise<number> {
  const bodies = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/** The scripts that the HTML names, which make the verdict in it answer to clicks. */
async function pageScriptKb(baseURL: string): Promise<number> {
  const html = await (await fetch(baseURL)).text();
  const scripts = [...html.matchAll(/<script src="([^"]+)"(?![^>]*noModule)/g)];
  return gzippedKb(scripts.map(([, path = '']) => new URL(path, baseURL).href));
}

async function firstVerdictMs(page: Page, path: string): Promise<number> {
  await page.goto(path);
  const painted = `performance.getEntriesByName('verdict')[0]?.startTime`;
  await page.waitForFunction(painted);
  return page.evaluate<number>(painted);
}

async function editToTraceMs(page: Page, sourceFor: (reason: string) => string): Promise<number> {
  const playground = new PlaygroundPage(page);
  await playground.run(callbackSnapshot(sourceFor('start')));
  const times: number[] = [];
  for (let edit = 0; edit < WARM_UP_EDITS + TIMED_EDITS; edit++) {
    const reason = `edit ${edit} done`;
    await playground.replaceText(sourceFor(reason));
    const mark = `performance.getEntriesByName('${reason}')[0]`;
    await page.waitForFunction(mark, undefined, { polling: 200 });
    times.push((await page.evaluate<number>(`${mark}.detail`)) - TYPING_PAUSE_MS);
  }
  return median(times.slice(WARM_UP_EDITS));
}

async function slowFrameMs(page: Page): Promise<number> {
  await new PlaygroundPage(page).button('Show all 200 hooks').click();
  return percentile(await page.evaluate<number[]>(SCROLL), 0.95);
}

async function inNewPage<T>(browser: Browser, baseURL: string, measure: (page: Page) => Promise<T>): Promise<T> {
  const page = await openPage(browser, baseURL);
  return measure(page).finally(() => page.close());
}

export async function benchPage(): Promise<Row[]> {
  const server = createServer(sirv(packagePath('out'))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await chromium.launch({ channel: 'chromium', executablePath: findChromium() });
  try {
    const kb = await pageScriptKb(baseURL);
    const workerKb = await gzippedKb([`${baseURL}generated/sandbox/worker.js`]);
    const firstMs = async (path: string) => {
      const times: number[] = [];
      for (let visit = 0; visit < TIMED_VISITS; visit++)
        times.push(await inNewPage(browser, baseURL, (page) => firstVerdictMs(page, path)));
      return showTime(median(times));
    };
    const [visitTime, exampleTime] = [await firstMs('./'), await firstMs('./examples/test-first/')];
    const editMs = await inNewPage(browser, baseURL, (page) => editToTraceMs(page, denying));
    const crowd = await inNewPage(browser, baseURL, async (page) => ({
      editMs: await editToTraceMs(page, crowded),
      frameMs: await slowFrameMs(page),
    }));
    return [
      { what: 'Page: first verdict, first visit', measured: visitTime },
      { what: 'Page: first verdict, a shell example', measured: exampleTime },
      {
        what: 'Page: gzipped script that the HTML names',
        measured: `${Math.round(kb)} KB`,
        target: 'under 300 KB',
        met: kb < 300,
      },
      { what: 'Page: gzipped sandbox, loaded after the verdict', measured: `${Math.round(workerKb)} KB` },
      { what: 'Page: edit to new trace', measured: showTime(editMs), target: 'under 100 ms', met: editMs < 100 },
      { what: 'Page, 200 hooks: edit to new trace', measured: showTime(crowd.editMs) },
      {
        what: 'Page, 200 hooks: slow frame while scrolling',
        measured: showTime(crowd.frameMs),
        target: 'under 50 ms',
        met: crowd.frameMs < 50,
      },
    ];
  } finally {
    await browser.close();
    server.close();
  }
}
