import { COLLECTION_STYLE, type Document, dump, type Node, SCALAR_STYLE, visit } from 'js-yaml';
import type { Scenario } from './types';

/** The most text that a map or list on one line may hold. */
const SHORT_LENGTH = 50;
const OPTIONS = { lineWidth: -1, noRefs: true, skipInvalid: true };

function isShort(parts: Node[]): boolean {
  const texts = parts.map((part) => (part.kind === 'scalar' ? part.value : '\n')).join('  ');
  return texts.length <= SHORT_LENGTH && !texts.includes('\n');
}

function putShortListsOnOneLine(documents: Document[]): void {
  visit(documents, (node) => {
    if (node.kind === 'sequence' && isShort(node.items)) node.style = COLLECTION_STYLE.FLOW;
  });
}

/** A value in indented YAML, to go among other lines. Text is never a `|` block, which would take in blank lines after it. */
export function blockYaml(value: unknown): string {
  const transform = (documents: Document[]) => {
    putShortListsOnOneLine(documents);
    visit(documents, (node) => {
      if (node.kind === 'scalar' && node.value.includes('\n')) node.style = SCALAR_STYLE.DOUBLE_QUOTED;
    });
  };
  return dump(value, { ...OPTIONS, transform });
}

/** A value in YAML that fits on one line, also inside braces. */
export function inlineYaml(value: unknown): string {
  const list = dump([value], { ...OPTIONS, flowLevel: 0, flowBracketPadding: false });
  return list.trimEnd().slice(1, -1);
}

/** A scenario as the text of a `.hooks.yaml` file. */
export function writeScenario({ version, name, cases, ...setup }: Scenario): string {
  return dump({ version, name, ...setup, cases }, { ...OPTIONS, transform: putShortListsOnOneLine });
}
