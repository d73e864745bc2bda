/** Draws a sentence of a trace, in which `backticks` mark code. A backtick without a partner stays as it is. */
export function Prose({ text }: { text: string }) {
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece));
}
