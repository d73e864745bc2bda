// Writes the API's declarations: only those that its entry leads to, with imports that every `moduleResolution` can follow.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';

const ENTRY = resolve('lib/api/index.ts');
const FOLDER = 'dist/types';
const RELATIVE_IMPORT = /(?<=from |import\()(['"])(\.[^'"]*)\1/g;

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
const program = ts.createProgram([ENTRY], {
  ...options,
  noEmit: false,
  incremental: false,
  declaration: true,
  emitDeclarationOnly: true,
});

function declarationsOf(file: string): string {
  let text: string | undefined;
  program.emit(program.getSourceFile(file), (_, emitted) => {
    text = emitted;
  });
  if (text === undefined)
    throw new Error(`${file} has no declarations. Look for an export whose type cannot be named.`);
  return text;
}

rmSync(FOLDER, { recursive: true, force: true });
const files = new Set([ENTRY]);
for (const file of files) {
  const text = declarationsOf(file).replace(RELATIVE_IMPORT, (_, quote: string, specifier: string) => {
    const path = program.getSourceFile(resolve(dirname(file), `${specifier}.ts`)) ? specifier : `${specifier}/index`;
    files.add(resolve(dirname(file), `${path}.ts`));
    return `${quote}${path}.js${quote}`;
  });
  const target = join(FOLDER, relative('lib', file)).replace(/\.ts$/, '.d.ts');
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, text);
}
