// Reads a hook's code as text. Nothing here runs it.
import { absolutePath, shownPath } from '../config/paths';
import type { ProjectFiles, RegisteredHook, SourceLocation } from '../config/types';
import { loadsMore } from './reading/imports';
import { isTooLong, languageOf, type Passage, toPassage } from './reading/passage';
import { findScript, type Script } from './reading/script';

interface Parts {
  script?: Script;
  passages: Passage[];
  written: string;
  /** The whole module, where the hook is one function of it. */
  file?: { passage: Passage; text: string };
}

const codeOf = (passages: Passage[]) => passages.map((passage) => passage.code).join('\n');

/** Most runs show no mistake, so no file is read until a rule asks about the code. */
export class HookSource {
  private parts?: Parts & { code: string };
  private isComplete?: boolean;

  constructor(private readonly read: () => Parts) {}

  private get all() {
    if (!this.parts) {
      const parts = this.read();
      this.parts = { ...parts, code: codeOf(parts.passages) };
    }
    return this.parts;
  }

  get script(): Script | undefined {
    return this.all.script;
  }

  /** A callback's function, or a script and then its command line. */
  get passages(): Passage[] {
    return this.all.passages;
  }

  /** All of them without comments. */
  get code(): string {
    return this.all.code;
  }

  /** The same with comments. */
  get written(): string {
    return this.all.written;
  }

  /** The code of the whole file that it is in. */
  get fileCode(): string {
    return this.all.file?.passage.code ?? this.code;
  }

  /** All that it can do stands in `fileCode`, so what is not there does not happen. */
  get complete(): boolean {
    const { script, file, passages, written } = this.all;
    this.isComplete ??=
      (!script || script.text !== undefined) &&
      !(file?.text ?? written).split('\n').some(isTooLong) &&
      !(file ? [file.passage] : passages).some(loadsMore);
    return this.isComplete;
  }

  /** The first match in `code`. */
  find(pattern: RegExp): { match: RegExpExecArray; location?: SourceLocation } | undefined {
    for (const passage of this.passages) {
      const match = pattern.exec(passage.code);
      if (match) return { match, location: passage.locate(match.index) };
    }
    return undefined;
  }
}

/** A function's lines reach to the next one that is indented no deeper than its first. */
function functionText(text: string, line: number): string {
  const [first = '', ...rest] = text.split('\n').slice(line - 1);
  const depth = first.search(/\S/);
  const length = rest.findIndex(
    (next) => next.trim() && next.search(/\S/) <= depth && !/^\s*[)\]}].*[{(]\s*$/.test(next),
  );
  return [first, ...(length < 0 ? rest : rest.slice(0, length))].join('\n');
}

function functionParts(location: SourceLocation, files: ProjectFiles): Parts {
  const text = files.read(absolutePath(location.file, files)) ?? '';
  const language = languageOf(location.file, text);
  const written = functionText(text, location.line);
  return {
    passages: [toPassage(written, language, location)],
    written,
    file: { passage: toPassage(text, language), text },
  };
}

function hookParts(hook: RegisteredHook, files: ProjectFiles): Parts {
  const { handler, signature, origin } = hook;
  if (handler.type === 'callback' && origin.location) return functionParts(origin.location, files);
  if (handler.type !== 'command') return { passages: [], written: '' };

  const script = findScript(hook, files);
  const line = toPassage(signature, handler.shell === 'powershell' ? 'other' : 'shell', origin.location, true);
  if (!script?.text) return { script, passages: [line], written: signature };
  const start = { file: shownPath(script.path, files), line: 1 };
  const body = toPassage(script.text, languageOf(script.path, script.text), start);
  return { script, passages: [body, line], written: `${script.text}\n${signature}` };
}

export const readSource = (hook: RegisteredHook, files: ProjectFiles) => new HookSource(() => hookParts(hook, files));

/** The function that starts at a place in a module. */
export const readFunction = (location: SourceLocation, files: ProjectFiles) =>
  new HookSource(() => functionParts(location, files));

const REFUSAL = /\b(exit[ (]|SystemExit\()2\b|exitCode = 2|["'](deny|block)\\?["']/;

/** Whether the code can refuse what it guards. */
export function refuses(source: Pick<HookSource, 'code'>): boolean {
  return REFUSAL.test(source.code);
}
