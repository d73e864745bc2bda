import highlighter from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import json from 'highlight.js/lib/languages/json';
import python from 'highlight.js/lib/languages/python';
import typescript from 'highlight.js/lib/languages/typescript';
import yaml from 'highlight.js/lib/languages/yaml';
import MarkdownIt, { type Token } from 'markdown-it';
import { BASE_PATH } from '../../_ui/base-path';
import { fenceInfo, type Heading, parseMarkdown, plainText } from './markdown';

export interface RenderedPage {
  title: string;
  /** The first sentence. */
  summary: string;
  sections: Heading[];
  html: string;
}

for (const [name, grammar] of Object.entries({ bash, json, python, typescript, yaml })) {
  highlighter.registerLanguage(name, grammar);
}

const { renderer, options, utils } = new MarkdownIt();

function highlight(code: string, language: string): string {
  if (language === 'console') return utils.escapeHtml(code).replace(/^\$ .*/gm, '<b>$&</b>');
  return highlighter.getLanguage(language) ? highlighter.highlight(code, { language }).value : utils.escapeHtml(code);
}

// Code and tables scroll sideways on a narrow screen, and a keyboard can only scroll what it can focus.
renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
renderer.rules.table_close = () => '</table></div>';
renderer.rules.fence = (tokens, index) => {
  const token = tokens[index] as Token;
  const { language, marks } = fenceInfo(token);
  const file = marks.get('file');
  const caption = file ? `<figcaption>${utils.escapeHtml(file)}</figcaption>` : '';
  return `<figure>${caption}<pre tabindex="0"><code>${highlight(token.content, language)}</code></pre></figure>`;
};

function pointAtSite(token: Token): void {
  if (token.type === 'image') token.attrSet('src', `${BASE_PATH}/manual/images/${token.attrGet('src')}`);
  if (token.type === 'link_open') {
    token.attrSet('href', String(token.attrGet('href')).replace(/^([\w-]+)\.md/, `${BASE_PATH}/manual/$1/`));
  }
}

/** HTML in the source is shown as text. */
export function renderPage(source: string): RenderedPage {
  const { tokens, headings } = parseMarkdown(source);
  for (const token of tokens) token.children?.forEach(pointAtSite);
  const opening = plainText(tokens[tokens.findIndex(({ type }) => type === 'paragraph_open') + 1]);
  return {
    title: headings[0]?.text ?? '',
    summary: opening.replace(/(?<=\.) .*/, ''),
    sections: headings.filter(({ level }) => level > 1),
    html: renderer.render(tokens, options, {}),
  };
}
