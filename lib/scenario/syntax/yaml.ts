import {
  COLLECTION_STYLE,
  CORE_SCHEMA,
  EVENT_ID,
  type Event,
  getScalarValue,
  loadAll,
  mergeTag,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from 'js-yaml';
import { MAX_DEPTH, MAX_VALUES, TOO_DEEP } from '../limits';
import { type Place, type Syntax, SyntaxProblem } from './syntax';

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

/** Gives the parser's events, which know only where scalars end, the ends of maps and lists too. */
class Locator {
  private next = 0;
  /** The end of what has been read. */
  private cursor = 0;

  constructor(
    private readonly text: string,
    private readonly events: Event[],
  ) {}

  read(): Place {
    const event = this.events[this.next++];
    if (event?.type === EVENT_ID.DOCUMENT) return this.read();
    if (event?.type === EVENT_ID.ALIAS) return this.leaf(event.anchorStart - 1, event.anchorEnd);
    if (event?.type === EVENT_ID.SCALAR) return this.scalar(event);
    if (event?.type !== EVENT_ID.MAPPING && event?.type !== EVENT_ID.SEQUENCE) return this.leaf(0, 0);

    const place = this.leaf(event.start, event.start);
    place.flow = event.style === COLLECTION_STYLE.FLOW;
    while (this.events[this.next]?.type !== EVENT_ID.POP) {
      if (event.type === EVENT_ID.MAPPING) this.readPair(place);
      else place.children.set(place.children.size, this.read());
    }
    this.next++;
    // A single pair in a list, as in `[a: 1]`, has no braces.
    if (place.flow && /[[{]/.test(this.text.charAt(event.start))) this.skip(/(?:[\s,:[{]|#.*)*[\]}]/y);
    return { ...place, end: this.cursor };
  }

  private readPair(map: Place): void {
    const event = this.events[this.next];
    const head = this.read().start;
    this.skip(/\s*:/y);
    const key = event?.type === EVENT_ID.SCALAR ? getScalarValue(this.text, event) : '';
    map.children.set(key, { ...this.read(), head });
  }

  private scalar({ valueStart, valueEnd, style }: ScalarEvent): Place {
    if (valueStart < 0) return this.leaf(this.cursor, this.cursor);
    if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) {
      return this.leaf(valueStart - 1, valueEnd + 1);
    }
    if (style === SCALAR_STYLE.PLAIN) return this.leaf(valueStart, valueEnd);
    const indicator = this.cursor + this.text.slice(this.cursor, valueStart).search(/[|>]/);
    return this.leaf(indicator, indicator + this.text.slice(indicator, valueEnd).trimEnd().length);
  }

  private leaf(start: number, end: number): Place {
    this.cursor = end;
    return { head: start, start, end, flow: false, children: new Map() };
  }

  private skip(pattern: RegExp): void {
    pattern.lastIndex = this.cursor;
    if (pattern.test(this.text)) this.cursor = pattern.lastIndex;
  }
}

export const yamlSyntax: Syntax = {
  parse,
  locate: (text) => new Locator(text, parseEvents(text, { maxDepth })).read(),
};
