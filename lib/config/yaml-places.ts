import {
  COLLECTION_STYLE,
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
} from 'js-yaml';
import type { Place } from './place';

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

/** Where each value is written, in a text that parses. */
export function yamlPlaces(text: string, options: { maxDepth?: number } = {}): Place {
  return new Locator(text, parseEvents(text, options)).read();
}
