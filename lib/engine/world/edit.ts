// What Edit does to a text. Shown by e2e/recordings/probes/file-tools.hooks.yaml.
import type { JsonObject } from '../../protocol/json';

const CURLY_SINGLE = /[\u2018\u2019]/g;
const CURLY_DOUBLE = /[\u201C\u201D]/g;

export const withPlainLineEnds = (text: string) => text.replaceAll('\r\n', '\n');
const withStraightQuotes = (text: string) => text.replace(CURLY_SINGLE, "'").replace(CURLY_DOUBLE, '"');

/** Where `old_string` fitted only without the file's curly quotes, the new text gets such quotes too. */
function withQuotesLike(found: string, text: string): string {
  const curl = (from: string, straight: string, [open, close]: string) =>
    from.replaceAll(straight, (_, at: number) => String(/^$|[\s([{]/.test(from.charAt(at - 1)) ? open : close));
  const doubled = found.match(CURLY_DOUBLE) ? curl(text, '"', '“”') : text;
  return found.match(CURLY_SINGLE) ? curl(doubled, "'", '‘’') : doubled;
}

/** The file's new text, or the runtime's refusal. */
export function applyEdit(file: string, input: JsonObject): { text: string } | { refusal: string } {
  const [old, wanted] = [String(input.old_string), String(input.new_string)];
  if (old === '')
    return file.trim() === '' ? { text: wanted } : { refusal: 'Cannot create new file - file already exists.' };

  const text = withPlainLineEnds(file);
  const at = text.includes(old) ? text.indexOf(old) : withStraightQuotes(text).indexOf(withStraightQuotes(old));
  if (at === -1) return { refusal: `String to replace not found in file.\nString: ${old}` };
  const found = text.slice(at, at + old.length);
  const count = text.split(found).length - 1;
  if (count > 1 && !input.replace_all) {
    return { refusal: `Found ${count} matches of the string to replace, but replace_all is false.\nString: ${old}` };
  }

  const replacement = found === old ? wanted : withQuotesLike(found, wanted);
  // Deleting the rest of a line takes its line break along.
  const target = wanted === '' && !found.endsWith('\n') && text.includes(`${found}\n`) ? `${found}\n` : found;
  const edited = text.replaceAll(target, () => replacement);
  return { text: file.includes('\r\n') ? edited.replace(/\r?\n/g, '\r\n') : edited };
}
