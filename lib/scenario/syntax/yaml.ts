import { CORE_SCHEMA, loadAll, mergeTag, YAMLException } from 'js-yaml';
import { yamlPlaces } from '../../config/yaml-places';
import { MAX_DEPTH, MAX_VALUES, TOO_DEEP } from '../limits';
import { type Syntax, SyntaxProblem } from './syntax';

/** A little more than the limit, as the parser counts scalars as a level. */
const maxDepth = MAX_DEPTH + 2;
const schema = CORE_SCHEMA.withTags(mergeTag);

const BARE_PLACEHOLDER = /(?<=[-:[,] ?)\{\{(project|home)\}\}/;

function advice(reason: string, line: string): string {
  if (BARE_PLACEHOLDER.test(line)) return 'Put text that starts with {{ in quotes.';
  if (/^ *\t/.test(line)) return 'Indent with spaces, not tabs.';

  if (reason.includes('duplicate')) return 'Remove one of the two.';
  return 'Check the indentation, and put quotes around text that holds ": " or starts with a sign.';
}

function parse(text: string): unknown {
  try {
    const documents = loadAll(text, { schema, maxDepth, maxTotalMergeKeys: MAX_VALUES });
    const [first, ...others] = documents.filter((document) => document !== null);
    if (others.length === 0) return first;
    const offset = text.slice(1).search(/^---/m) + 1;
    throw new SyntaxProblem(offset, 'The file holds several YAML documents. Give each a file of its own.');
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const oddSpace = text.search(/(^ *|[:-])\u00a0/m);
    if (oddSpace !== -1) throw new SyntaxProblem(oddSpace, 'This line has a no-break space. Use a plain one.');
    // A bare {{project}} is a map within a key, for which the parser gives no position.
    const offset = error.mark?.position || Math.max(text.search(BARE_PLACEHOLDER), 0);
    if (error.reason.includes('maxDepth')) throw new SyntaxProblem(offset, `The file ${TOO_DEEP}.`);
    const [line = ''] = text.slice(text.lastIndexOf('\n', offset - 1) + 1).split('\n', 1);
    throw new SyntaxProblem(offset, `This is not valid YAML: ${error.reason}. ${advice(error.reason, line)}`);
  }
}

export const yamlSyntax: Syntax = {
  parse,
  locate: (text) => yamlPlaces(text, { maxDepth }),
};
