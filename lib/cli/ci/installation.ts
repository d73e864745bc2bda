// How a fresh clone gets the project's packages, Hooklab, and the programs that hooks start.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { readObject } from '../../config/read-json';
import { readSource } from '../../diagnose/source';
import type { TraceConfig } from '../../engine/trace-config';
import { diskFiles } from '../../hosts/node/disk-files';
import { isWithin, upwardFrom } from '../../hosts/node/paths';
import { shellWord } from './shell-word';

/** From the repository's top. The usual .gitignore for Node hides `*.tgz`. */
export const COPY_FILE = '.github/hooklab.tar.gz';

export type WorkflowStep = Record<string, unknown>;

export interface Installation {
  steps: WorkflowStep[];
  /** How to start Hooklab afterwards. */
  program: string;
  /** The steps install `COPY_FILE`. */
  needsCopy: boolean;
  notes: string[];
}

export interface Places {
  root: string;
  repository: string;
}

const MANAGERS = [
  { lock: 'package-lock.json', install: 'npm ci', add: 'npm install -D' },
  {
    lock: 'pnpm-lock.yaml',
    install: 'corepack enable && pnpm install --frozen-lockfile',
    add: 'corepack enable && pnpm add -D',
  },
  { lock: 'yarn.lock', install: 'corepack enable && yarn install', add: 'corepack enable && yarn add -D' },
  { lock: 'bun.lock', install: 'bun install --frozen-lockfile', add: 'bun add -D' },
  { lock: 'bun.lockb', install: 'bun install --frozen-lockfile', add: 'bun add -D' },
];
const WITHOUT_LOCK = { install: 'npm install', add: 'npm install -D' };
/** What GitHub's machines lack, by the word that starts it. */
const SETUP_ACTIONS: [RegExp, string][] = [
  [/(?<![\w.-])uvx?\s/, 'astral-sh/setup-uv@v6'],
  [/(?<![\w.-])bunx?\s/, 'oven-sh/setup-bun@v2'],
  [/(?<![\w.-])deno\s/, 'denoland/setup-deno@v2'],
];
const LOCAL_SPEC = /^(?:file:|link:|git\+file:\/\/|(?=[./~]))(.*)/;
/** `--no` runs only what is installed: the name on the public registry is not ours. */
const INSTALLED = 'npx --no hooklab';

export function isIgnored(path: string, repository: string): boolean {
  return spawnSync('git', ['check-ignore', '--quiet', path], { cwd: repository }).status === 0;
}

const foldersOf = (start: string, repository: string) => upwardFrom(start).filter((each) => isWithin(repository, each));

function dependenciesOf(folder: string): Record<string, unknown> {
  const manifest = readObject(join(folder, 'package.json'), diskFiles({ project: folder, home: folder }));
  return Object.assign({}, manifest.dependencies, manifest.devDependencies);
}

/** The nearest package that lists Hooklab or, failing that, anything. */
function packageAround({ root, repository }: Places) {
  const all = foldersOf(root, repository).map((folder) => ({ folder, dependencies: dependenciesOf(folder) }));
  const found =
    all.find(({ dependencies }) => dependencies.hooklab) ??
    all.find(({ dependencies }) => Object.keys(dependencies).length > 0);
  if (!found) return undefined;
  const locks = foldersOf(found.folder, repository).flatMap((folder) =>
    MANAGERS.filter(({ lock }) => existsSync(join(folder, lock))),
  );
  return { ...found, manager: locks[0] ?? WITHOUT_LOCK };
}

function runIn(folder: string, run: string, { root, repository }: Places): WorkflowStep {
  return { run, ...(folder !== root && { 'working-directory': relative(repository, folder) || '.' }) };
}

function nodeInstallation(places: Places): Installation {
  const { root, repository } = places;
  const copyFrom = (folder: string) => shellWord(`./${relative(folder, join(repository, COPY_FILE))}`);
  const own = packageAround(places);
  const packages = own ? [runIn(own.folder, own.manager.install, places)] : [];
  const spec = own?.dependencies.hooklab;
  if (!own || typeof spec !== 'string') {
    const steps = [...packages, { run: `npm install --global ${copyFrom(root)}` }];
    return { steps, program: 'hooklab', needsCopy: true, notes: [] };
  }
  const written = LOCAL_SPEC.exec(spec)?.[1];
  const path = written && resolve(own.folder, written);
  const isCloned = !path || (isWithin(repository, path) && existsSync(path) && !isIgnored(path, repository));
  if (isCloned) return { steps: packages, program: INSTALLED, needsCopy: false, notes: [] };
  return {
    steps: [runIn(own.folder, `${own.manager.add} hooklab@file:${copyFrom(own.folder)}`, places)],
    program: INSTALLED,
    needsCopy: true,
    notes: [
      `package.json takes Hooklab from ${written}, which a fresh clone lacks. The workflow installs ${COPY_FILE} in its place, but other installs of your packages will fail. To mend those, commit the tarball in the repository and install it from there.`,
    ],
  };
}

/** A Python program's callbacks import its packages. */
function pythonSteps(places: Places): WorkflowStep[] {
  const ways = {
    'uv.lock': 'uv sync',
    'requirements.txt': 'python3 -m venv .venv && .venv/bin/pip install -r requirements.txt',
    'pyproject.toml': 'python3 -m venv .venv && .venv/bin/pip install .',
  };
  return foldersOf(places.root, places.repository)
    .flatMap((folder) =>
      Object.entries(ways).flatMap(([file, run]) =>
        existsSync(join(folder, file)) ? [runIn(folder, run, places)] : [],
      ),
    )
    .slice(0, 1);
}

function hookCode({ groups }: TraceConfig, root: string): string[] {
  const files = diskFiles({ project: root, home: root });
  const commands = groups.flatMap(({ hooks }) => hooks.filter(({ handler }) => handler.type === 'command'));
  return commands.flatMap((hook) => {
    const { passages, script } = readSource(hook, files);
    const lines = passages.filter(({ language }) => language === 'shell').map(({ code }) => code);
    return [...lines, /^#!.*/.exec(script?.text ?? '')?.[0] ?? ''];
  });
}

export function planInstallation(places: Places, config: TraceConfig, callbacks = ''): Installation {
  const node = nodeInstallation(places);
  const steps = [...node.steps, ...(callbacks.endsWith('.py') ? pythonSteps(places) : [])];
  const code = `${[...hookCode(config, places.root), ...steps.map(({ run }) => run)].join('\n')}\n`;
  const actions = SETUP_ACTIONS.flatMap(([word, uses]) => (word.test(code) ? { uses } : []));
  return { ...node, steps: [...actions, ...steps] };
}
