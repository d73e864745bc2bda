// What Read and NotebookEdit do with a Jupyter notebook. Shown by e2e/recordings/probes/file-tools.hooks.yaml.
import * as v from 'valibot';
import type { JsonObject } from '../../protocol/json';

const cellSchema = v.looseObject({
  id: v.optional(v.string()),
  cell_type: v.string(),
  source: v.union([v.string(), v.array(v.string())]),
});
const notebookSchema = v.looseObject({ cells: v.array(cellSchema) });
type Cell = v.InferOutput<typeof cellSchema>;
type Notebook = v.InferOutput<typeof notebookSchema>;

export const BROKEN_NOTEBOOK = 'Notebook file is not valid JSON.';

export function parseNotebook(text: string): Notebook | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return v.is(notebookSchema, value) ? value : undefined;
  } catch {
    return undefined;
  }
}

const sourceOf = ({ source }: Cell) => [source].flat().join('');
const unrun = (type: unknown) => (type === 'code' ? { execution_count: null, outputs: [] } : {});

export function cellsAsRead({ cells }: Notebook): JsonObject[] {
  return cells.map((cell, index) => ({
    cellType: cell.cell_type,
    source: sourceOf(cell),
    cell_id: cell.id ?? `cell-${index}`,
    ...(cell.cell_type === 'code' && { language: 'python' }),
  }));
}

/** A cell is named by its id, or by its place as `cell-N`. */
function indexOf({ cells }: Notebook, id: unknown): number {
  const index = cells.findIndex((cell) => cell.id === id);
  return index === -1 ? cells.findIndex((_, at) => id === `cell-${at}`) : index;
}

/** The notebook's new text and the response's fields about the cell, or the runtime's refusal. */
export function editNotebook(
  file: string,
  input: JsonObject,
): { text: string; fields: JsonObject } | { refusal: string } {
  const { cell_id: id, cell_type: type, edit_mode: mode = 'replace' } = input;
  const notebook = parseNotebook(file);
  if (!notebook) return { refusal: BROKEN_NOTEBOOK };
  if (mode === 'insert' && !type) return { refusal: 'Cell type is required when using edit_mode=insert.' };
  if (mode !== 'insert' && !id) return { refusal: 'Cell ID must be specified when not inserting a new cell.' };
  const index = id ? indexOf(notebook, id) : -1;
  const cell = notebook.cells[index];
  if (id && !cell) return { refusal: `Cell with ID "${id}" not found in notebook.` };

  const source = String(input.new_source);
  const done = (cells: Cell[], fields: JsonObject) => ({
    text: JSON.stringify({ ...notebook, cells }, null, 1),
    fields,
  });
  if (mode === 'insert' || !cell) {
    const cell_id = `new${String(notebook.cells.length).padStart(5, '0')}`;
    const added = { cell_type: String(type), id: cell_id, source, metadata: {}, ...unrun(type) };
    return done(notebook.cells.toSpliced(index + 1, 0, added), { cell_id });
  }
  const cell_type = String(type ?? cell.cell_type);
  const fields = { old_source: sourceOf(cell), old_cell_type: cell.cell_type, cell_type };
  if (mode === 'delete') return done(notebook.cells.toSpliced(index, 1), fields);
  return done(notebook.cells.with(index, { ...cell, cell_type, source, ...unrun(cell_type) }), fields);
}
