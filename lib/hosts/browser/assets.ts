import type { RunOptions } from '../../engine/host';
import type { AssetManifest } from './messages';

/** The sandbox has no network, so the page fetches its files for it. */
export function createAssets(assetBase: string) {
  let workerScript: Promise<string> | undefined;

  async function get(file: string): Promise<Response> {
    const response = await fetch(`${assetBase}/sandbox/${file}`, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    return response;
  }

  return {
    workerScript(): Promise<string> {
      workerScript ??= get('worker.js').then((response) => response.text());
      workerScript.catch(() => {
        workerScript = undefined;
      });
      return workerScript;
    },

    /** `name` comes from the worker, so it only ever picks an entry of the manifest. */
    async load(name: string, onProgress: RunOptions['onProgress']): Promise<ArrayBuffer> {
      const manifest: AssetManifest = await (await get('assets.json')).json();
      const asset = Object.hasOwn(manifest, name) ? manifest[name] : undefined;
      if (!asset) throw new Error('the sandbox has no such file');
      let received = 0;
      onProgress?.({ label: asset.label, fraction: 0 });
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
          received += chunk.length;
          onProgress?.({ label: asset.label, fraction: Math.min(received / asset.bytes, 1) });
          controller.enqueue(chunk);
        },
      });
      return new Response((await get(asset.file)).body?.pipeThrough(counter)).arrayBuffer();
    },
  };
}

export type Assets = ReturnType<typeof createAssets>;
