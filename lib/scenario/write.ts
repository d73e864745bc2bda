import { COLLECTION_STYLE, type Document, dump, type Node, visit } from 'js-yaml';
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

/** A value in indented YAML, with a final newline. */
export function blockYaml(value: unknown): string {
  return dump(value, { ...OPTIONS, transform: putShortListsOnOneLine });
}

/** A value in YAML that fits on one line, also inside braces. */
export function inlineYaml(value: unknown): string {
  const list = dump([value], { ...OPTIONS, flowLevel: 0, flowBracketPadding: false });
  return list.trimEnd().slice(1, -1);
}

/** A scenario as the text of a `.hooks.yaml` file. */
export function writeScenario({ version, name, cases, ...setup }: Scenario): string {
  return blockYaml({ version, name, ...setup, cases });
}
