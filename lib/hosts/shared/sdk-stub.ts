import { otherExports } from './sdk-exports';

export const SDK_PACKAGE = '@anthropic-ai/claude-agent-sdk';

/** Whether an import gets the stand-in. `core` is a lighter entry with the same functions. */
export const isSdkEntry = (specifier: string) => specifier === SDK_PACKAGE || specifier === `${SDK_PACKAGE}/core`;

export interface SdkStub {
  /** What an import of the SDK gets. */
  exports: Record<string, unknown>;
  /** Resolves with the options of the first `query()`. */
  queried: Promise<{ options: unknown }>;
  /** Sentences on made-up answers from which the program may have built its options. */
  assumed: string[];
}

const never = () => new Promise<never>(() => {});

/**
 * Stands in for the SDK, so that no agent starts. A query never answers: the program waits at its `for await`
 * while the hooks run, as it does in a real session, and does not reach its own clean-up or `process.exit`.
 */
export function createSdkStub(): SdkStub {
  let intercept: (call: { options: unknown }) => void = () => {};
  const queried = new Promise<{ options: unknown }>((resolve) => {
    intercept = resolve;
  });

  function start(call?: { options?: unknown }) {
    intercept({ options: call?.options });
    return silentQuery();
  }

  const assumed: string[] = [];
  const build = () => ({
    ...otherExports(),
    query: (call?: { options?: unknown }) => start(call),
    prewarm: async (spare?: { options?: object }) => ({
      claim: (claim?: { options?: object }) => start({ options: { ...spare?.options, ...claim?.options } }),
      claimed: never(),
      exited: never(),
      close() {},
    }),
    async resolveSettings() {
      assumed.push('The program calls `resolveSettings()`, which is taken to find no settings.');
      return { effective: {}, provenance: {}, sources: [] };
    },
    filterEscalatingDefaultMode: (resolved: { effective: unknown }) => resolved.effective,
    startup: async (call?: { options?: unknown }) => start(call).next(),
    tool: (name: string, description: string, inputSchema: unknown, handler: unknown) => ({
      name,
      description,
      inputSchema,
      handler,
    }),
    createSdkMcpServer: ({ name }: { name: string }) => ({ type: 'sdk', name }),
    AbortError: class AbortError extends Error {},
  });
  // Most modules import only the SDK's types.
  let exports: SdkStub['exports'] | undefined;
  return {
    get exports() {
      exports ??= build();
      return exports;
    },
    queried,
    assumed,
  };
}

/** Every method, `next()` and `interrupt()` alike, waits for ever. */
function silentQuery(): { next: typeof never } {
  const query: { next: typeof never } = new Proxy(
    { next: never },
    {
      get(_, key) {
        if (key === Symbol.asyncIterator) return () => query;
        return typeof key === 'string' && key !== 'then' && key !== 'toJSON' ? never : undefined;
      },
    },
  );
  return query;
}
