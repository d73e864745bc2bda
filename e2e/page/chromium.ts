import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Chromium heeds only the last `--disable-features`, so Playwright's own are repeated, as far as they matter here. */
const DISABLED_FEATURES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'PaintHolding',
  // These call Google's servers.
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // Each new window would load the address bar's menus as pages of their own, though it is never shown.
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

export const CHROMIUM_ARGS = [`--disable-features=${DISABLED_FEATURES.join()}`];

export function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `HOOKLAB_CHROMIUM`, or a Chromium on PATH, or else Playwright's own, which is installed if need be. */
export function findChromium(): string {
  const found = process.env.HOOKLAB_CHROMIUM ?? findOnPath(NAMES);
  if (found) return found;
  if (!existsSync(chromium.executablePath())) {
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    execFileSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
  }
  return chromium.executablePath();
}
