// Line coverage of callback modules, and of the scripts that hooks run with Node.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ProjectFiles, RegisteredHook } from '../../../config/types';
import { findScript } from '../../../diagnose/reading/script';
import type { Job } from '../../../engine/job';
import { type CaseTrace, startedRuns } from '../../../engine/trace';
import { isWithin } from '../../../hosts/node/paths';
import { COVERAGE_VARIABLE, type CoverageFile } from '../../../hosts/node/v8-coverage';
import { compile } from '../../../hosts/node/worker/compile';
import type { Observer } from '../observer';
import type { Report } from '../report';
import { filesOf, placeOnDisk, projectKey, type TestCase } from '../select';
import { mappedMarks, tokenMarks } from './marks';
import { SourceLines } from './source-lines';

const JAVASCRIPT = /\.[cm]?[jt]sx?$/;

interface Seen {
  testCase: TestCase;
  files: ProjectFiles;
  /** The project and its plugins. */
  roots: string[];
}

/** A process that is killed while it writes leaves half a file. */
function readCoverage(folder: string): CoverageFile[] {
  return readdirSync(folder).flatMap((name) => {
    try {
      return JSON.parse(readFileSync(join(folder, name), 'utf8'));
    } catch {
      return [];
    }
  });
}

const wholeMarks = (code: string) => tokenMarks({ code, start: 0, end: code.length });

/** A file that does not compile is taken as it is. */
function marksOfUnrun(path: string, text: string) {
  try {
    return wholeMarks(compile({ path, file: path, text }, 'module'));
  } catch {
    return wholeMarks(text);
  }
}

function unrunLines(lines: SourceLines, path: string, text: string): SourceLines {
  lines.add('unrun', () => marksOfUnrun(path, text), []);
  return lines;
}

export class LineObserver implements Observer {
  private readonly folder = mkdtempSync(join(tmpdir(), 'hooklab-coverage-'));
  private readonly folders = new Map<TestCase, string>();
  private foldersMade = 0;
  private readonly sources = new Map<string, SourceLines>();
  /** Each command hook, by the key of its script where it has one. */
  private readonly commands = new Map<string, { name: string; started: boolean; unrun?(): SourceLines }>();

  prepare(testCase: TestCase, job: Job): Job {
    const folder = join(this.folder, String(++this.foldersMade));
    mkdirSync(folder);
    this.folders.set(testCase, folder);
    return { ...job, env: { ...job.env, [COVERAGE_VARIABLE]: folder } };
  }

  onCase(testCase: TestCase, { trace }: { trace: CaseTrace }): undefined {
    const folder = this.folders.get(testCase) as string;
    const plugins = trace.config?.groups.flatMap(({ hooks }) => hooks.flatMap((hook) => hook.pluginRoot ?? [])) ?? [];
    const seen = { testCase, files: filesOf(testCase, trace), roots: [trace.folders.project, ...plugins] };
    for (const file of readCoverage(folder)) for (const script of file.result) this.addScript(script, file, seen);
    rmSync(folder, { recursive: true, force: true });

    const runs = trace.steps.flatMap(startedRuns).filter(({ injected }) => !injected?.fault);
    const started = new Set(runs.map(({ hook }) => hook.id));
    for (const hook of trace.config?.groups.flatMap(({ hooks, dropped }) => (dropped ? [] : hooks)) ?? []) {
      if (hook.handler.type === 'command') this.noteCommand(hook, started.has(hook.id), seen);
    }
  }

  onEnd({ coverage }: Report): void {
    rmSync(this.folder, { recursive: true, force: true });
    const unmeasured = new Set<string>();
    for (const [key, { name, started, unrun }] of this.commands) {
      if (this.sources.has(key)) continue;
      if (unrun && !started) this.sources.set(key, unrun());
      else unmeasured.add(name);
    }
    const files = [...this.sources.values()].map((source) => source.summary()).filter(({ total }) => total > 0);
    const sum = (key: 'covered' | 'total') => files.reduce((all, file) => all + file[key], 0);
    files.sort((a, b) => a.file.localeCompare(b.file, 'en'));
    const lines = { covered: sum('covered'), total: sum('total'), files, unmeasured: [...unmeasured].sort() };
    if (coverage) coverage.lines = lines;
  }

  /** Undefined for what is not the user's own. */
  private sourceAt(path: string, { testCase, files, roots }: Seen) {
    const isOwn = (root: string) => isWithin(root, path) && !/(^|\/)node_modules\//.test(relative(root, path));
    const text = isAbsolute(path) && roots.some(isOwn) ? files.read(path) : undefined;
    if (text === undefined) return undefined;
    const location = { file: isWithin(files.project, path) ? relative(files.project, path) : path, line: 1 };
    const { file } = placeOnDisk(location, testCase);
    const isGiven = file === testCase.source.file;
    return {
      text,
      key: isGiven ? `${projectKey(testCase, location)}\n${location.file}` : file,
      create: () => (isGiven ? new SourceLines(location.file, file) : new SourceLines(file)),
    };
  }

  private addScript({ url, functions, ran }: CoverageFile['result'][number], file: CoverageFile, seen: Seen): void {
    const path = url.startsWith('file:') ? fileURLToPath(url) : url;
    const source = this.sourceAt(path, seen);
    if (!source) return;
    const { text, key } = source;
    const length = functions[0]?.ranges[0]?.endOffset ?? 0;
    const mapped = file['source-map-cache']?.[url];
    const findMarks = () => {
      if (ran) return tokenMarks(ran);
      // Node drops the BOM of an ES module, and adds a comment where it has blanked out types.
      const asWritten = [text, text.replace(/^\uFEFF/, '')].find((code) => code.length === length);
      if (asWritten !== undefined) return wholeMarks(asWritten);
      if (mapped) return mappedMarks(mapped, text);
      const endings = [url, path].map((name) => `\n\n//# sourceURL=${name}`.length);
      return endings.includes(length - text.length) ? wholeMarks(text) : undefined;
    };
    const lines = this.sources.get(key) ?? source.create();
    if (lines.add(`${Boolean(ran)} ${length}`, findMarks, functions)) this.sources.set(key, lines);
  }

  private noteCommand(hook: RegisteredHook, started: boolean, seen: Seen): void {
    const { path = '' } = findScript(hook, seen.files) ?? {};
    const source = this.sourceAt(path, seen);
    const key = source?.key ?? hook.signature;
    const isNodes = source && (JAVASCRIPT.test(path) || /^#!.*\bnode\b/.test(source.text));
    const unrun = isNodes ? () => unrunLines(source.create(), path, source.text) : undefined;
    const wasStarted = started || this.commands.get(key)?.started === true;
    this.commands.set(key, { name: hook.name, started: wasStarted, unrun });
  }
}
