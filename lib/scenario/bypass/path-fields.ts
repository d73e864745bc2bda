/** The file tools whose calls are reworded, each with the field that names its file. */
export const PATH_FIELDS = new Map([
  ['Read', 'file_path'],
  ['Write', 'file_path'],
  ['Edit', 'file_path'],
  ['NotebookEdit', 'notebook_path'],
  ['Grep', 'path'],
]);
