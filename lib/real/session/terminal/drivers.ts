// The events that are provoked or read in another way than in an SDK session.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HookEvent } from '../../../protocol/names';
import {
  type Context,
  call,
  DONE,
  type Driver,
  type DriverFactory,
  ENOUGH,
  inputOf,
  logWhole,
  proceededIf,
  settle,
  tailLogger,
  wholeLog,
} from '../driver';
import { driverFor as sdkDriverFor } from '../drivers';
import { afterRequest, isRequest } from '../journal';

const HINTS_MS = 12_000;

/** `prompt_input_exit`: the user types /exit, as at the end of every session. `other`: the terminal is closed. */
async function SessionEnd(context: Context): Promise<Driver> {
  const { reason } = inputOf(context, { reason: 'other' });
  if (reason === 'clear') return sdkDriverFor(context);
  if (reason !== 'other' && reason !== 'prompt_input_exit') throw new Error(`cannot provoke ${reason}`);
  const turns: Driver['turns'] = reason === 'other' ? ['go', (running) => running.close()] : ['go'];
  return { turns, answer: logWhole(context.journal), observe: wholeLog };
}

function DirectoryAdded(context: Context): Driver {
  const { directory, source } = inputOf(context, { directory: join(context.home, 'vendor'), source: '' });
  if (source !== 'slash_command') throw new Error('in the terminal, `source` must be `slash_command`');
  mkdirSync(directory, { recursive: true });
  return { turns: ['go', `/add-dir ${directory}`, () => settle(context), 'go on'], observe: wholeLog };
}

/** The text is drawn as Markdown, so only tracers tell what was shown. */
async function MessageDisplay(context: Context): Promise<Driver> {
  const driver = await sdkDriverFor(context);
  return { ...driver, observe: (log) => driver.observe(log).map(({ result, ...rest }) => rest) };
}

async function PermissionDenied(context: Context): Promise<Driver> {
  return {
    ...(await sdkDriverFor(context)),
    watch: ['PermissionDenied'],
    observe(log) {
      const { entries, halted } = afterRequest(log, 0);
      if (!entries.some(({ kind }) => kind === 'watch')) throw new Error('the classifier did not refuse the call');
      const retry = JSON.stringify(entries.at(-1)?.fresh ?? []).includes('PermissionDenied hook');
      return [{ entries, outcome: 'proceeded', halted, result: { retry } }];
    },
  };
}

/** Their hooks' messages wait for their turn in the line under the input box, which starts with hints of its own. */
async function afterHints(context: Context): Promise<Driver> {
  const driver = await sdkDriverFor(context);
  return { ...driver, turns: [() => sleep(HINTS_MS), ...(driver.turns ?? [])] };
}

/** The model starts a teammate, which answers at once. Only its first pause counts. */
function TeammateIdle(context: Context): Driver {
  const { teammate_name: name } = inputOf(context, { teammate_name: 'reviewer' });
  const replies = [DONE];
  const logRequest = tailLogger(context.journal, true);
  return {
    env: { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: '1' },
    options: { extraArgs: { 'teammate-mode': 'in-process' } },
    watch: ['TeammateIdle'],
    turns: ['go', () => settle(context), () => settle(context)],
    replies: [call('Agent', { description: 'Look around', prompt: 'Look around and report back.', name })],
    async answer(request) {
      if (!request.agentId || !request.tools?.length) return undefined;
      logRequest(request);
      return replies.shift() ?? ENOUGH;
    },
    observe(log) {
      if (!log.some(({ input }) => input?.teammate_name === name)) throw new Error('the teammate never paused');
      // What the lead is told of the pause is not part of it.
      const own = log.filter((entry) => !isRequest(entry) || entry.subagent);
      const { entries, halted } = afterRequest(own, 0);
      return [{ entries, outcome: proceededIf(halted) }];
    },
  };
}

function modelSwitch(context: Context): Promise<Driver> {
  const { source } = inputOf(context, { source: 'sdk' });
  if (source !== 'command') throw new Error('in the terminal, `source` must be `command`');
  return sdkDriverFor(context);
}

const DRIVERS: Partial<Record<HookEvent, DriverFactory>> = {
  SessionEnd,
  PreModelSwitch: modelSwitch,
  PostModelSwitch: modelSwitch,
  TeammateIdle,
  CwdChanged: afterHints,
  FileChanged: afterHints,
  DirectoryAdded,
  MessageDisplay,
  PermissionDenied,
};

export const driverFor = (context: Context): Promise<Driver> => sdkDriverFor(context, DRIVERS);
