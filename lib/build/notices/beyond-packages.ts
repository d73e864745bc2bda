// What no bundler can see: the code that a package's maker has already compiled into its files.

export interface CompiledIn {
  title: string;
  source: string;
  /** In `texts`, copied from the maker's release. */
  file: string;
}

const EMSCRIPTEN: CompiledIn[] = [
  { title: 'Emscripten', source: 'https://github.com/emscripten-core/emscripten', file: 'emscripten.txt' },
  { title: 'musl', source: 'https://musl.libc.org', file: 'musl.txt' },
];

/** The programs inside a package's WebAssembly. SQLite and liblzma, in Pyodide, ask for no notice. */
export const COMPILED_IN: Record<string, CompiledIn[]> = {
  pyodide: [
    { title: 'CPython', source: 'https://github.com/python/cpython', file: 'cpython.txt' },
    {
      title: 'Software incorporated in CPython',
      source: 'https://docs.python.org/3.11/license.html',
      file: 'cpython-incorporated.txt',
    },
    { title: 'HACL*', source: 'https://github.com/hacl-star/hacl-star', file: 'hacl.txt' },
    { title: 'mimalloc', source: 'https://github.com/microsoft/mimalloc', file: 'mimalloc.txt' },
    { title: 'bzip2', source: 'https://sourceware.org/bzip2/', file: 'bzip2.txt' },
    { title: 'Zstandard', source: 'https://github.com/facebook/zstd', file: 'zstd.txt' },
    ...EMSCRIPTEN,
  ],
  'jq-wasm': [
    { title: 'jq', source: 'https://github.com/jqlang/jq', file: 'jq.txt' },
    { title: 'Oniguruma', source: 'https://github.com/kkos/oniguruma', file: 'oniguruma.txt' },
    ...EMSCRIPTEN,
  ],
};

/** The packages that a package's own bundle holds. Their dependencies count too. */
export const INLINED: Record<string, string[]> = {
  'just-bash': ['file-type', 're2js'],
  'monaco-editor': ['@vscode/diff', 'dompurify', 'marked'],
};

/** Packages that are published without their licence's text. */
export const MISSING_TEXTS: Record<string, Omit<CompiledIn, 'title'>> = {
  pyodide: { source: 'https://github.com/pyodide/pyodide', file: 'mpl-2.0.txt' },
  sirv: { source: 'https://github.com/lukeed/sirv', file: 'sirv.txt' },
  // Its text is the same as sirv's.
  '@polka/url': { source: 'https://github.com/lukeed/polka', file: 'sirv.txt' },
};
