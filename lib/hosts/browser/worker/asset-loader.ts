import type { FromWorker, ToWorker } from '../messages';
import type { GlobalsGuard } from './globals-guard';
import { evaluateScript } from './runtime/compile';
import type { Scheduler } from './scheduler';

type AssetReply = Exclude<ToWorker, { type: 'run' }>;

/** In characters. Anything shorter compiles at once, even on a busy machine. */
const LONG_SOURCE = 10_000;

/** Asks the page for the files that the worker loads on demand. It lives as long as the worker. */
export function createAssetLoader(post: (message: FromWorker) => void, scheduler: Scheduler, guard: GlobalsGuard) {
  const bundles = new Map<string, Promise<unknown>>();
  const waiting: { name: string; settle(reply: AssetReply): void }[] = [];
  const preparations = new Set<Promise<unknown>>();

  async function prepare<T>(label: string, work: () => Promise<T>): Promise<T> {
    post({ type: 'preparing', label });
    const preparation = scheduler.hold(guard.adopt(work));
    preparations.add(preparation);
    try {
      return await preparation;
    } finally {
      preparations.delete(preparation);
      if (preparations.size === 0) post({ type: 'preparing' });
    }
  }

  async function request(name: string): Promise<ArrayBuffer> {
    post({ type: 'load-asset', name });
    const reply = await new Promise<AssetReply>((settle) => waiting.push({ name, settle }));
    if (reply.type === 'asset-failed') throw new Error(`\`${name}\` could not be loaded: ${reply.message}`);
    return reply.bytes;
  }

  async function evaluateBundle(name: string): Promise<unknown> {
    const code = new TextDecoder().decode(await request(name));
    const module = { exports: {} };
    evaluateScript<(module: object, exports: object) => void>(`(function (module, exports) {${code}\n})`)(
      module,
      module.exports,
    );
    return module.exports;
  }

  return {
    prepare,
    whileCompiling<T>(text: string, work: () => T): T {
      if (text.length < LONG_SOURCE) return work();
      post({ type: 'preparing', label: '' });
      try {
        return work();
      } finally {
        if (preparations.size === 0) post({ type: 'preparing' });
      }
    },
    /** A job that ends during a preparation leaves it half done. */
    isBusy: () => preparations.size > 0,
    // The page knows each file's label, and shows it with the download's progress.
    loadBytes: (name: string) => prepare('', () => request(name)),
    loadBundle<T>(name: string): Promise<T> {
      const bundle = bundles.get(name) ?? prepare('', () => evaluateBundle(name));
      bundles.set(name, bundle);
      bundle.catch(() => bundles.delete(name));
      return bundle as Promise<T>;
    },
    receive(reply: AssetReply): void {
      const index = waiting.findIndex(({ name }) => name === reply.name);
      if (index >= 0) waiting.splice(index, 1)[0]?.settle(reply);
    },
  };
}

export type AssetLoader = ReturnType<typeof createAssetLoader>;
