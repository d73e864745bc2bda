// A loader for Monaco's table of TypeScript's libraries, which has a line for each. Hooks have no DOM, so the editor
// never asks for its types (see `lib` in app/_playground/editor/languages.ts), and they are 2 MB of the worker.
module.exports = (/** @type {string} */ source) => source.replace(/^libFileMap\["lib\.dom\..*\n/gm, '');
