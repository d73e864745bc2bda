import path from 'path-browserify';
import type { SourceLocation } from '../../../../config/types';
import type { Folders } from '../../../../protocol/placeholders';
import { displayPath } from '../../../shared/project-layout';
import type { SourceFile } from '../../../shared/source-outline';
import { SourceError } from '../../../shared/stack';
import type { MemoryDisk } from '../memory-disk';
import { type CompiledModule, compile, type StaticImport } from './compile';
import { fileURLToPath, pathToFileURL } from './small-builtins';
import { isOffered, type Unsupported } from './unsupported';

export interface ModuleSystemOptions {
  disk: MemoryDisk;
  whileCompiling<T>(text: string, work: () => T): T;
  folders: Folders;
  /** The globals of every module. */
  scope: object;
  /** By name, without `node:`. */
  builtins: Record<string, object>;
  packages: Record<string, () => object>;
  plainNode: boolean;
  unsupported: Unsupported;
}

interface Module {
  filename: string;
  exports: unknown;
  compiled?: CompiledModule;
  loaded: boolean;
}

const ENDINGS = ['', '.ts', '.js', '.mts', '.mjs', '.cts', '.cjs', '.json', '/index.ts', '/index.js'];

/** Loads ES modules, CommonJS, TypeScript and JSON from the sandbox's disk, each file once. */
export function createModuleSystem(options: ModuleSystemOptions) {
  const { disk, folders, scope, builtins, packages, plainNode, unsupported, whileCompiling } = options;
  const modules = new Map<string, Module>();
  const sources: SourceFile[] = [];
  let main: Module | undefined;

  /** A built-in's exports, or a file's path. */
  function resolve(specifier: string, from: string, how: { exact?: boolean; at?: SourceLocation }): object | string {
    if (!/^(\.\.?(\/|$)|\/|file:)/.test(specifier)) {
      const name = specifier.replace(/^node:/, '');
      if (Object.hasOwn(packages, name)) builtins[name] ??= packages[name]?.() ?? {};
      return Object.hasOwn(builtins, name)
        ? (builtins[name] as object)
        : unsupported(`The module \`${specifier}\``, how.at);
    }
    const base = specifier.startsWith('file:') ? fileURLToPath(specifier) : path.resolve(from, '..', specifier);
    const candidates = how.exact ? [base] : [...ENDINGS.map((ending) => base + ending), base.replace(/js$/, 'ts')];
    const found = candidates.find((file) => disk.peek(file)?.kind === 'file');
    if (found) return found;
    // The module may lie where the page has not looked.
    disk.stat(base);
    const message = `Cannot find module \`${specifier}\`, imported from \`${displayPath(from, folders)}\`.`;
    throw Object.assign(how.at ? new SourceError(message, how.at) : new Error(message), { code: 'MODULE_NOT_FOUND' });
  }

  function open(filename: string, text = disk.read(filename), epilogue = ''): Module {
    const name = displayPath(filename, folders);
    const module: Module = { filename, exports: {}, loaded: false };
    if (filename.endsWith('.json')) module.exports = parseJson(text, name);
    else {
      // Compiled alone first, so that a syntax error at the end is reported as the user wrote it.
      module.compiled = whileCompiling(text, () => compile(text, filename, name));
      if (epilogue) module.compiled = whileCompiling(text, () => compile(text + epilogue, filename, name));
      sources.push({ file: name, text });
    }
    main ??= module;
    modules.set(filename, module);
    return module;
  }

  function requireFrom(from: string) {
    function require(specifier: string): unknown {
      const target = resolve(specifier, from, {});
      if (typeof target !== 'string') return target;
      const known = modules.get(target);
      if (known) return known.exports;
      const module = open(target);
      if (module.compiled?.isAsync) unsupported(`\`require()\` of \`${specifier}\`, which has a top-level \`await\`,`);
      run(module);
      module.loaded = true;
      return module.exports;
    }
    return Object.assign(require, { main, resolve: (specifier: string) => resolve(specifier, from, {}) });
  }

  async function importFrom(
    from: string,
    specifier: string,
    at?: SourceLocation,
  ): Promise<Module | { exports: object }> {
    const target = resolve(specifier, from, { exact: plainNode, at });
    return typeof target === 'string' ? (modules.get(target) ?? evaluate(open(target))) : { exports: target };
  }

  async function link(module: Module, { specifier, names, line }: StaticImport): Promise<void> {
    const at = { file: displayPath(module.filename, folders), line };
    const target = await importFrom(module.filename, specifier, at);
    for (const name of names) {
      if (!('filename' in target)) {
        if (!isOffered(target.exports, name)) unsupported(`\`${name}\` from \`${specifier}\``, at);
      } else if (target.loaded && target.compiled?.isEsm && !(name in Object(target.exports))) {
        throw new SourceError(`SyntaxError: \`${specifier}\` has no export named \`${name}\`.`, at);
      }
    }
  }

  async function evaluate(module: Module): Promise<Module> {
    for (const staticImport of module.compiled?.imports ?? []) await link(module, staticImport);
    await run(module);
    module.loaded = true;
    return module;
  }

  function run(module: Module): unknown {
    const { filename, compiled } = module;
    if (!compiled) return undefined;
    const dirname = path.dirname(filename);
    const require = requireFrom(filename);
    const dynamicImport = async (specifier: unknown) => namespace((await importFrom(filename, `${specifier}`)).exports);
    const ofBun = { main: module === main, dir: dirname, path: filename };
    const meta = { url: pathToFileURL(filename).href, filename, dirname, ...(!plainNode && ofBun) };
    const commonJs = { require, module, __filename: filename, __dirname: dirname };
    const own = {
      exports: module.exports,
      $equire: require,
      $mport: Object.assign(dynamicImport, { meta }),
      ...(!(plainNode && compiled.isEsm) && commonJs),
    };
    return compiled.run(Object.setPrototypeOf(own, scope), compiled.isEsm ? undefined : module.exports);
  }

  return {
    sources,
    requireFrom,
    evaluate: async (filename: string, text?: string, epilogue?: string) =>
      (await evaluate(open(filename, text, epilogue))).exports,
  };
}

function namespace(exports: unknown): unknown {
  return Object(exports).__esModule ? exports : { ...Object(exports), default: exports };
}

function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    const line = Number(/line (\d+)/.exec(String(error))?.[1] ?? 1);
    throw new SourceError(`\`${name}\` is not valid JSON: ${(error as Error).message}`, { file: name, line });
  }
}
