import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import {
  type CompilerOptions,
  javascriptDefaults,
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from 'monaco-editor/languages/features/typescript/register';
import type { JsonObject } from '@/lib/protocol/json';
import { BASE_PATH } from '../../_ui/base-path';
import type { EditorSupport } from '../../editor-support.json/route';
import { completePython } from './python-completion';
import { completeSdkTypes } from './sdk-completion';

/** TypeScript's `ModuleDetectionKind.Force`: every file has a scope of its own and may await at its top level. */
const EVERY_FILE_IS_A_MODULE = 3;

const COMPILER_OPTIONS: CompilerOptions = {
  target: ScriptTarget.ESNext,
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.NodeJs,
  moduleDetection: EVERY_FILE_IS_A_MODULE,
  lib: ['lib.esnext.d.ts', 'lib.webworker.d.ts'],
  allowJs: true,
  allowNonTsExtensions: true,
  allowImportingTsExtensions: true,
  esModuleInterop: true,
  noEmit: true,
  skipLibCheck: true,
  strictNullChecks: true,
};

const schemas = new Map<string, { uri: string; fileMatch: string[]; schema: JsonObject }>();

export function setJsonSchema(name: string, fileMatch: string[], schema: JsonObject): void {
  schemas.set(name, { uri: `hooklab://schemas/${name}`, fileMatch, schema });
  jsonDefaults.setDiagnosticsOptions({
    validate: true,
    enableSchemaRequest: false,
    schemaRequest: 'ignore',
    schemas: [...schemas.values()],
  });
}

async function loadSupport() {
  for (const defaults of [typescriptDefaults, javascriptDefaults]) {
    defaults.setCompilerOptions(COMPILER_OPTIONS);
    defaults.setEagerModelSync(true);
    // Until the declarations are here, every import would be marked as an error.
    defaults.setDiagnosticsOptions({ noSemanticValidation: true });
  }
  const response = await fetch(`${BASE_PATH}/editor-support.json`);
  const { declarations, sdkTypes, settingsSchema, python }: EditorSupport = await response.json();
  completeSdkTypes(sdkTypes);
  completePython(python);
  typescriptDefaults.setExtraLibs(declarations);
  javascriptDefaults.setExtraLibs(declarations);
  typescriptDefaults.setDiagnosticsOptions({ noSuggestionDiagnostics: true });
  setJsonSchema(
    'settings',
    ['**/.claude/settings.json', '**/.claude/settings.local.json', '**/hooks/hooks.json'],
    settingsSchema,
  );
}

void loadSupport();

/** Undefined leaves it to Monaco, which goes by the extension. */
export function languageOf(path: string, text: string): string | undefined {
  if (/\.[cm]?ts$/.test(path)) return 'typescript';
  return /^#!.*sh\b/.test(text) ? 'shell' : undefined;
}
