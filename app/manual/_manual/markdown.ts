import Slugger from 'github-slugger';
import MarkdownIt, { type Token } from 'markdown-it';

export interface Heading {
  level: number;
  id: string;
  text: string;
}

export interface Document {
  tokens: Token[];
  headings: Heading[];
}

const parser = new MarkdownIt();

export function plainText(inline: Token | undefined): string {
  return (inline?.children ?? []).map(({ type, content }) => (type === 'softbreak' ? ' ' : content)).join('');
}

/** Headings get the ids that GitHub gives them, so that one link works there and on the site. */
export function parseMarkdown(source: string): Document {
  const tokens = parser.parse(source, {});
  const slugger = new Slugger();
  const headings = tokens.flatMap((token, index) => {
    if (token.type !== 'heading_open') return [];
    const text = plainText(tokens[index + 1]);
    const id = slugger.slug(text);
    token.attrSet('id', id);
    return { level: Number(token.tag.slice(1)), id, text };
  });
  return { tokens, headings };
}

/** Reads the line that opens a code block, such as `yaml file=a.hooks.yaml` or `console slow`. */
export function fenceInfo({ info }: Token): { language: string; marks: URLSearchParams } {
  const [language = '', ...marks] = info.split(' ');
  return { language, marks: new URLSearchParams(marks.join('&')) };
}
