// Loads users' modules, packages included, afresh for every case. Node's own loader never forgets an ES module.
import { createRequire, isBuiltin } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Module, SourceTextModule, type SourceTextModuleOptions, SyntheticModule } from 'node:vm';
import { absolutePath } from '../../../config/paths';
import type { CallbackModule } from '../../../config/types';
import { loadCallbackModule, REVEAL_LOCALS } from '../../shared/callback-module';
import { displayPath } from '../../shared/project-layout';
import { createSdkStub, isSdkEntry } from '../../shared/sdk-stub';
import { SourceError } from '../../shared/stack';
import { noteCode } from './built-ins';
import { inPackage, isCommonJs, resetCommonJs } from './commonjs';
import { compile, locateSyntaxError, type Source } from './compile';
import { noteRunCode, startCounting } from './line-counts';
import { findModuleFile, isPath, type ModuleSource, resolveImport } from './resolve';

/** Importing one of these gives no way to look at the disk. */
const DISKLESS = /^(node:)?(assert|async_hooks|buffer|console|crypto|events|os|path|process|timers|url|util)(\/|$)/;
const COMMONJS_NAMES: Record<string, string> = { require: 'require', __dirname: 'dirname', __filename: 'filename' };

type ModuleOptions = SourceTextModuleOptions & { identifier: string };

const requireBuiltin = createRequire(import.meta.url);

/** An ES module that shows `value`'s keys as its exports. */
function wrap(identifier: string, value: unknown, defaultExport = value): Module {
  const names = Object(value) === value ? Object.keys(value as object).filter((name) => name !== 'default') : [];
  return new SyntheticModule(
    ['default', ...names],
    function () {
      this.setExport('default', defaultExport);
      for (const name of names) this.setExport(name, Reflect.get(value as object, name));
    },
    { identifier },
  );
}

/** TypeScript that is run as CommonJS may use `require` and `__dirname` beside `import`, so they are declared for it. */
function createWithCommonJsNames(own: string, suffix: string, names: string[], options: ModuleOptions): Module {
  const declarations = names.map((name) => `const ${name} = import.meta.${COMMONJS_NAMES[name]};`);
  const prefix = declarations.join('');
  const code = prefix + own.replace(/^#!/, '//') + suffix;
  noteRunCode(options.identifier, { code, start: prefix.length, end: code.length - suffix.length });
  try {
    return new SourceTextModule(code, options);
  } catch (error) {
    const others = names.filter((name) => !String(error).includes(`'${name}' has already been declared`));
    if (others.length === names.length) throw error;
    return createWithCommonJsNames(own, suffix, others, options);
  }
}

function errorAt(source: Source | undefined, word: string, message: string): SourceError {
  const index = source?.text.split('\n').findIndex((line) => line.includes(word)) ?? -1;
  return new SourceError(message, source && { file: source.file, line: Math.max(index, 0) + 1 });
}

class ModuleGraph {
  readonly sdk = createSdkStub();
  /** The user's own, the entry first. */
  readonly sources = new Map<string, Source>();
  private readonly modules = new Map<string, Module>();
  private readonly evaluations = new Map<Module, Promise<void>>();
  private linking: Promise<unknown> = Promise.resolve();

  constructor(private readonly workspace: ModuleSource) {
    resetCommonJs({
      sdk: () => this.sdk.exports,
      import: async (specifier, parent) => (await this.run(await this.fromImport(specifier, parent))).namespace,
    });
  }

  async run(module: Module): Promise<Module> {
    // Two imports at once may share modules, which can be linked only once.
    const linked = this.linking.then(() => this.link(module));
    this.linking = linked.catch(() => {});
    await linked;
    if (!this.evaluations.has(module)) this.evaluations.set(module, module.evaluate());
    await this.evaluations.get(module);
    return module;
  }

  fromFile(path: string, suffix = ''): Module {
    return this.once(path, () => {
      const text = (this.workspace.files.read(path) ?? '').replace(/^\uFEFF/, '');
      const source = { path, file: displayPath(path, this.workspace.folders), text };
      if (path.endsWith('.json')) return wrap(path, this.parseJson(source));
      if (!inPackage(path)) this.sources.set(path, source);
      return isCommonJs(path, text) ? this.fromCommonJs(path) : this.fromText(source, suffix);
    });
  }

  private async link(module: Module): Promise<void> {
    if (module.status !== 'unlinked') return;
    try {
      await module.link((specifier, parent) => this.fromImport(specifier, parent.identifier));
    } catch (error) {
      const name = /export named '(.*)'/.exec((error as Error).message)?.[1];
      const importer = name && [...this.sources.values()].find(({ text }) => text.includes(name));
      throw importer ? errorAt(importer, name, String(error)) : error;
    }
  }

  private async fromImport(specifier: string, parent: string): Promise<Module> {
    if (isSdkEntry(specifier)) return this.once(specifier, () => wrap(specifier, this.sdk.exports));
    if (isBuiltin(specifier)) {
      if (!DISKLESS.test(specifier)) this.workspace.expose();
      return this.once(specifier, () => wrap(specifier, requireBuiltin(specifier)));
    }
    const path = await resolveImport(specifier, parent, this.workspace);
    if (path) return this.fromFile(path);
    const message = isPath(specifier)
      ? `Cannot find the file \`${specifier}\`.`
      : `Cannot find the package \`${specifier}\`. Install it in the project. A case with \`files\` has only those files.`;
    throw Object.assign(errorAt(this.sources.get(parent), specifier, message), { code: 'ERR_MODULE_NOT_FOUND' });
  }

  private fromText(source: Source, suffix: string): Module {
    const { path } = source;
    noteCode(inPackage(path) ? undefined : source.text);
    const code = compile(source, 'module');
    const names = inPackage(path) ? [] : Object.keys(COMMONJS_NAMES).filter((name) => code.includes(name));
    try {
      return createWithCommonJsNames(code, suffix, names, {
        identifier: path,
        initializeImportMeta: (meta) => Object.assign(meta, this.importMeta(path, code)),
        importModuleDynamically: async (specifier) => this.run(await this.fromImport(specifier, path)),
      });
    } catch (error) {
      throw locateSyntaxError(source, error as Error);
    }
  }

  private fromCommonJs(path: string): Module {
    this.workspace.expose();
    const exports = createRequire(path)(path);
    // As in a bundler, a compiled module's `default` is the default export. Packages get Node's rule.
    return wrap(path, exports, exports?.__esModule && !inPackage(path) ? exports.default : exports);
  }

  private importMeta(path: string, code: string) {
    const url = pathToFileURL(path).href;
    const resolve = (specifier: string) => {
      this.workspace.expose();
      return import.meta.resolve(specifier, url);
    };
    const usesRequire = /\brequire[(.]/.test(code);
    if (usesRequire) this.workspace.expose();
    const require = usesRequire ? createRequire(path) : undefined;
    // `main` lets a program that starts only when it is run directly reach its `query()`.
    return { url, filename: path, dirname: dirname(path), main: path === process.argv[1], resolve, require };
  }

  private parseJson({ file, text }: Source): unknown {
    try {
      return JSON.parse(text);
    } catch (error) {
      throw new SourceError(String(error), { file, line: 1 });
    }
  }

  private once(key: string, create: () => Module): Module {
    const module = this.modules.get(key) ?? create();
    this.modules.set(key, module);
    return module;
  }
}

export function loadModule(
  name: string,
  workspace: ModuleSource,
  settle: (limitMs: number) => Promise<void>,
): Promise<CallbackModule> {
  const path = findModuleFile(absolutePath(name, workspace.folders), workspace);
  if (!path) return Promise.reject(new Error(`The \`callbacks\` module \`${name}\` does not exist in the project.`));
  process.argv = [process.execPath, path];
  process.execArgv = [];
  startCounting();
  const graph = new ModuleGraph(workspace);
  return loadCallbackModule({
    evaluate: async () => (await graph.run(graph.fromFile(path, REVEAL_LOCALS))).namespace,
    sdk: graph.sdk,
    settle,
    sources: () => [...graph.sources.values()],
  });
}
