// Keeps what `withhold` holds back out of traces and reports, which it reaches through hooks' input and output.
import type { Origin } from '../config/listing';
import type { ProjectFiles } from '../config/types';
import { type CaseTrace, hookPhases } from '../engine/trace';
import { isObject } from '../protocol/json';
import { isHarmless, isPersonalFile, isSecretFile, LEFT_OUT, secretPartsOf, withhold } from './withhold';
import { escapeRegExp } from './written-values';

/** Replacing a shorter value, such as `1`, wherever it occurs would garble the text. */
const SHORTEST_SECRET = 6;
/** Their values are Hooklab's own words, which a variable may happen to hold too. */
const OWN_WORDS =
  /^(kind|type|tone|outcome|status|(permission_?)?mode|behavior|source|event|fate|reading|level|quirk|timeoutSource|loses|code|rule|severity|of|surface|answer|tool|onFailure|fault|fails|shell)$/i;
const CUT_MARK = /(?=…|\n\.\.\.)/;
const PLACES = ['file', 'traceFile'];
const SETTINGS = ['.claude/settings.json', '.claude/settings.local.json', '.mcp.json'];

const placeOf = ({ location }: Origin) => (location ? `${location.file}:${location.line}` : 'personal settings');

export class Secrets {
  /** Each secret, and what stands in its place. */
  private readonly standIns = new Map<string, string>();
  private readonly filesRead = new Set<string>();
  private readonly judged = new Set<string>();
  private pattern?: RegExp;

  /** `isPublic` tells a text that leaves anyway, as what the scenario itself holds does. */
  constructor(readonly isPublic: (text: string) => boolean) {}

  /** Takes note of the secrets in a case's settings, requests and files. `files` are given for a project on disk at `root`. */
  learn(trace: CaseTrace, files?: ProjectFiles, root = files?.project): void {
    const { config, folders, steps } = trace;
    // SDK options often pass the whole environment on.
    const isFolder = (value: string) => folders.project.startsWith(value) || folders.home.startsWith(value);
    const values = Object.values(config?.env ?? {}).filter((value) => !isFolder(value));
    // Logs show a value of several lines, such as a private key, line by line.
    for (const value of values) for (const part of [value, ...value.split(/\r?\n/)]) this.add(part);
    this.learnHooks(trace);
    const runs = steps.flatMap(hookPhases).flatMap((phase) => phase.runs);
    for (const { request } of runs.flatMap((run) => run.activities)) if (request) this.addRequest(request);
    if (files && root) this.learnFiles(trace, files, root);
  }

  /** A copy of a JSON value without the secrets. */
  hide<T>(value: T): T {
    if (this.standIns.size === 0) return value;
    const inText = (text: string) =>
      text
        .replace(this.anySecret(), (secret) => this.standIns.get(secret) ?? LEFT_OUT)
        // A long text is shown cut short, which may be in the middle of a secret.
        .split(CUT_MARK)
        .map((part, at, parts) => {
          const kept = at < parts.length - 1 ? this.withoutCutSecret(part) : part;
          return kept === part ? part : kept + LEFT_OUT;
        })
        .join('');
    const isOwnWord = (key: string, text: string) =>
      PLACES.includes(key) || (OWN_WORDS.test(key) && /^[a-z-]*$/i.test(text));
    return JSON.parse(JSON.stringify(value), (key, part) =>
      typeof part === 'string' && !isOwnWord(key, part) ? inText(part) : part,
    );
  }

  /** The longest piece of a text that holds no secret. The text may have been cut short. */
  publicPiece(text: string): string {
    if (this.standIns.size === 0) return text;
    const pieces = text.split(this.anySecret());
    pieces.push(this.withoutCutSecret(pieces.pop() ?? ''));
    return pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest));
  }

  private anySecret(): RegExp {
    const longestFirst = () => [...this.standIns.keys()].sort((a, b) => b.length - a.length);
    this.pattern ??= new RegExp(longestFirst().map(escapeRegExp).join('|'), 'g');
    return this.pattern;
  }

  private withoutCutSecret(text: string): string {
    let end = text.length;
    for (const secret of this.standIns.keys()) {
      const opening = secret.slice(0, SHORTEST_SECRET);
      let at = text.indexOf(opening, text.length - secret.length);
      while (at >= 0 && !secret.startsWith(text.slice(at))) at = text.indexOf(opening, at + 1);
      if (at >= 0) end = Math.min(end, at);
    }
    return text.slice(0, end);
  }

  private add(secret: string, standIn = LEFT_OUT): void {
    if (secret.length < SHORTEST_SECRET || this.judged.has(secret)) return;
    this.judged.add(secret);
    if (isHarmless(secret) || this.isPublic(secret)) return;
    for (const form of [secret, JSON.stringify(secret).slice(1, -1)]) this.standIns.set(form, standIn);
    this.pattern = undefined;
  }

  private addRequest({ url, headers = {} }: { url: string; headers?: Record<string, string> }): void {
    // After its scheme, a token may turn up alone.
    const values = Object.values(headers).flatMap((value) =>
      isHarmless(value) ? [] : [value, value.replace(/^\w+ /, '')],
    );
    for (const secret of [...values, ...secretPartsOf(url)]) this.add(secret);
  }

  /** A personal hook or rule is named by its place, which still lets its owner find it. */
  private learnHooks({ config }: CaseTrace): void {
    const isPersonal = ({ source }: Origin) => source === 'local' || source === 'user';
    for (const { handler, origin, name, signature, if: condition } of config?.groups.flatMap(({ hooks }) => hooks) ??
      []) {
      if (handler.type === 'http') this.addRequest(handler);
      if (!isPersonal(origin)) continue;
      const parts = handler.type === 'command' ? [handler.command, ...(handler.args ?? [])] : [];
      const texts = [signature, condition ?? '', ...parts, ...(/^[\w.-]+$/.test(name) ? [] : [name])];
      for (const text of texts) this.add(text, `(the hook at ${placeOf(origin)})`);
    }
    for (const { text, origin } of config?.rules ?? [])
      if (isPersonal(origin)) this.add(text, `(the rule at ${placeOf(origin)})`);
  }

  /** Those where hooks often load them, at the top or beside the hooks, and any that the case has named. */
  private learnFiles({ steps, config }: CaseTrace, files: ProjectFiles, root: string): void {
    const plugins = config?.groups.flatMap(({ hooks }) => hooks.flatMap(({ pluginRoot }) => pluginRoot ?? [])) ?? [];
    const homes = [`${files.project}/.claude`, ...new Set(plugins)].filter((home) => !this.filesRead.has(home));
    const beside = homes.flatMap((home) => [home, `${home}/hooks`]);
    // What Write replaces is among the changes.
    const inputs = steps.flatMap(hookPhases).map(({ input }) => input.tool_name !== 'Write' && input.tool_input);
    const names = [
      ...(this.filesRead.has(root) ? [] : [...files.list(files.project), ...SETTINGS]),
      ...beside.flatMap((folder) =>
        files
          .list(folder)
          .map((name) => `${folder}/${name}`)
          .filter(isSecretFile),
      ),
      ...steps.flatMap((step) => [...Object.keys(step.files ?? {}), ...(step.changes ?? []).map(({ path }) => path)]),
      ...inputs.flatMap((input) => (isObject(input) && typeof input.file_path === 'string' ? input.file_path : [])),
    ];
    for (const folder of [root, ...homes]) this.filesRead.add(folder);
    for (const name of names.filter((each) => isSecretFile(each) || isPersonalFile(each) || SETTINGS.includes(each))) {
      const path = name.startsWith('/')
        ? name
        : name.startsWith('~/')
          ? files.home + name.slice(1)
          : `${files.project}/${name}`;
      for (const secret of withhold(name, files.read(path) ?? '').secrets) this.add(secret);
    }
  }
}
