// A scenario need not hold the files that its calls read or edit. The real tools need them, so they are made.
import { existsSync } from 'node:fs';
import { absolutePath } from '../../config/paths';
import type { ToolUse } from '../../engine/job';
import { isInside } from '../../hosts/shared/project-layout';
import type { JsonObject } from '../../protocol/json';
import type { Folders } from '../../protocol/placeholders';
import { writeFile } from './project';

/** The least that a file must hold for a call of each tool to work on it. */
const CONTENTS: Record<string, (input: JsonObject) => unknown> = {
  Read: () => 'hello\nworld\n',
  Write: () => undefined,
  Edit: ({ old_string }) => old_string,
  NotebookEdit: ({ cell_id = 'cell-0' }) => {
    const cell = { id: cell_id, cell_type: 'code', source: [], outputs: [], metadata: {} };
    return JSON.stringify({ cells: [cell], metadata: {}, nbformat: 4, nbformat_minor: 5 });
  },
};

function provide(path: string, text: unknown): void {
  try {
    if (typeof text === 'string' && text !== '') writeFile(path, text);
  } catch {
    // The place is read-only. The tool will fail, and the report says so.
  }
}

/** Gives the files that the calls change though the case never gave them. Claude would have had to read those first. */
export function provideFiles(calls: ToolUse[], folders: Folders, cwd: string): string[] {
  return calls.flatMap(({ tool, input = {}, error }) => {
    const written = input.file_path ?? input.notebook_path;
    if (!Object.hasOwn(CONTENTS, tool) || typeof written !== 'string' || error !== undefined) return [];
    const path = absolutePath(written, { home: folders.home, project: cwd });
    const existed = existsSync(path);
    if (!existed) provide(path, CONTENTS[tool]?.(input));
    const isGiven = existed && [folders.project, folders.home].some((folder) => isInside(folder, path));
    return tool === 'Read' || isGiven || !existsSync(path) ? [] : path;
  });
}
