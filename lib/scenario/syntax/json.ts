import { type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import type { Place } from '../../config/place';
import { MAX_DEPTH, TOO_DEEP } from '../limits';
import { type Syntax, SyntaxProblem } from './syntax';

/** JSON.parse gives no line for an error, and lets the second of two equal keys hide the first. */
function parse(text: string): unknown {
  const open: Set<string>[] = [];
  const begin = (offset: number) => {
    if (open.push(new Set()) > MAX_DEPTH) throw new SyntaxProblem(offset, `The file ${TOO_DEEP}.`);
  };
  const end = () => void open.pop();
  visit(text, {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty(key, offset) {
      if (open.at(-1)?.has(key)) throw new SyntaxProblem(offset, `The key "${key}" is there twice. Remove one.`);
      open.at(-1)?.add(key);
    },
    onComment(offset) {
      throw new SyntaxProblem(offset, 'JSON has no comments. Use the key "notes", or write the file in YAML.');
    },
    onError(code, offset) {
      const reason = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      const advice = 'Look for a missing or extra comma, and for quotes other than ".';
      throw new SyntaxProblem(offset, `This is not valid JSON: ${reason.toLowerCase()}. ${advice}`);
    },
  });
  return JSON.parse(text);
}

function toPlace(node: Node, head = node.offset): Place {
  const children = (node.children ?? []).map((child, index): [string | number, Place] => {
    const [key, value] = child.type === 'property' ? (child.children ?? []) : [];
    return key && value ? [key.value, toPlace(value, key.offset)] : [index, toPlace(child)];
  });
  return { head, start: node.offset, end: node.offset + node.length, flow: true, children: new Map(children) };
}

export const jsonSyntax: Syntax = { parse, locate: (text) => toPlace(parseTree(text) as Node) };
