// Changes values in a scenario's text, and leaves every other character as it is.
import { nearestPlace, type Place } from '../config/place';
import { isObject, type JsonObject } from '../protocol/json';
import { isSame } from './compare';
import { readScenario, ScenarioError, syntaxOf, withoutBom } from './read';
import { jsonSyntax } from './syntax/json';
import type { Scenario, ScenarioCase, ValuePath } from './types';
import { blockYaml, inlineYaml } from './write';

/** Sets a key of a map that is written out. An undefined value removes it. */
export interface Edit {
  path: ValuePath;
  value: unknown;
}

interface Splice {
  start: number;
  end: number;
  text: string;
}

function lineStart(text: string, offset: number): number {
  return text.lastIndexOf('\n', offset) + 1;
}

function lineEnd(text: string, offset: number): number {
  const rest = /[^\r\n]*/y;
  rest.lastIndex = offset;
  rest.test(text);
  return rest.lastIndex;
}

function indent(block: string, margin: string): string {
  return block.trimEnd().replace(/\n(?!\n)/g, `\n${margin}`);
}

/** The empty lines after a `|+` block are part of its text, so nothing may come between them. */
function blockEnd(text: string, map: Place): number {
  let last = map;
  while (last.children.size > 0) last = [...last.children.values()].at(-1) ?? last;
  const end = lineEnd(text, map.end);
  if (!/^[|>]\d?\+/.test(text.slice(last.start, last.start + 3))) return end;
  return end + (/^(\r?\n[ \t]*(?=\r?\n))*/.exec(text.slice(end))?.[0].length ?? 0);
}

function addPair(text: string, map: Place, key: string, value: unknown, isJson: boolean): Splice {
  const last = [...map.children.values()].at(-1);
  const before = last ? text.slice(lineStart(text, last.head), last.head) : '';
  if (!map.flow) {
    const end = blockEnd(text, map);
    const margin = ' '.repeat(before.length);
    return { start: end, end, text: `\n${margin}${indent(blockYaml({ [key]: value }), margin)}` };
  }
  const hasOwnLine = last !== undefined && before.trim() === '';
  const json = () => indent(JSON.stringify(value, null, hasOwnLine ? 2 : 0), before);
  const pair = isJson ? `${JSON.stringify(key)}: ${json()}` : `${inlineYaml(key)}: ${inlineYaml(value)}`;
  const end = last?.end ?? map.start + 1;
  return { start: end, end, text: last ? `,${hasOwnLine ? `\n${before}` : ' '}${pair}` : pair };
}

/** An item that stays keeps its own lines, with the comments above and beside it. */
function replaceItems(text: string, list: Place, before: unknown[], after: unknown[]): Splice {
  const ends = [...list.children.values()].map((item) => lineEnd(text, item.end));
  const old = ends.map((end, index) => ({
    value: before[index],
    text: text.slice(ends[index - 1] ?? list.start, end).trimStart(),
  }));
  const items = after.map((item) => {
    const index = old.findIndex(({ value }) => isSame(value, item));
    const [kept] = index === -1 ? [] : old.splice(index, 1);
    return kept?.text ?? `- ${inlineYaml(item)}`;
  });
  const margin = ' '.repeat(list.start - lineStart(text, list.start));
  return { start: list.start, end: lineEnd(text, list.end), text: items.join(`\n${margin}`) };
}

function replaceValue(text: string, place: Place, before: unknown, value: unknown, isJson: boolean): Splice {
  const { start, end } = place;
  if (isJson) return { start, end, text: JSON.stringify(value) };
  if (place.flow || place.children.size === 0)
    return { start, end, text: (start === end ? ' ' : '') + inlineYaml(value) };
  const margin = ' '.repeat(start - lineStart(text, start));
  if (Array.isArray(before) && Array.isArray(value) && value.length > 0)
    return replaceItems(text, place, before, value);
  // A list may stand level with its key, and nothing else may.
  const extra = margin.length === place.head - lineStart(text, place.head) ? '  ' : '';
  return { start, end, text: extra + (isObject(value) ? indent(blockYaml(value), margin + extra) : inlineYaml(value)) };
}

function removePair(text: string, map: Place, place: Place): Splice {
  if (!map.flow)
    return { start: lineStart(text, place.head), end: text.indexOf('\n', place.end) + 1 || text.length, text: '' };
  const siblings = [...map.children.values()];
  const index = siblings.indexOf(place);
  const previous = siblings[index - 1];
  if (previous) return { start: previous.end, end: place.end, text: '' };
  return { start: place.head, end: siblings[1]?.head ?? place.end, text: '' };
}

function valueAt(root: unknown, path: ValuePath): unknown {
  return path.reduce((outer, key) => (outer as JsonObject)[key], root);
}

function applyEdits(fileText: string, fileName: string, scenario: Scenario, edits: Edit[]): string {
  const syntax = syntaxOf(fileName);
  const text = withoutBom(fileText, syntax);
  const root = syntax.locate(text);
  const splices = edits.flatMap(({ path, value }) => {
    const { place: map, exact } = nearestPlace(root, path.slice(0, -1));
    if (!exact || !(map.flow || map.children.size > 0)) return [];
    const key = String(path.at(-1));
    const place = map.children.get(key);
    if (value === undefined) return place ? removePair(text, map, place) : [];
    const isJson = syntax === jsonSyntax;
    return place
      ? replaceValue(text, place, valueAt(scenario, path), value, isJson)
      : addPair(text, map, key, value, isJson);
  });
  return withSplices(fileText, splices);
}

function withSplices(fileText: string, splices: Splice[]): string {
  const newline = fileText.includes('\r\n') ? '\r\n' : '\n';
  let edited = '';
  let done = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    edited += fileText.slice(done, splice.start) + splice.text.replace(/\r?\n/g, newline);
    done = splice.end;
  }
  return edited + fileText.slice(done);
}

function withValues(original: unknown, edits: Edit[]): unknown {
  // Through JSON, so that values which aliases share come apart.
  const copy = JSON.parse(JSON.stringify(original));
  for (const { path, value } of edits) {
    const map = valueAt(copy, path.slice(0, -1)) as JsonObject;
    map[String(path.at(-1))] = value;
  }
  return JSON.parse(JSON.stringify(copy));
}

/** The text with the edits made. Undefined where that would change anything else, as it does behind an anchor. */
export function editScenario(text: string, fileName: string, edits: Edit[]): string | undefined {
  const { scenario } = readScenario(text, fileName);
  return ifReadAs(withValues(scenario, edits), applyEdits(text, fileName, scenario, edits), fileName);
}

/** The text with further cases after its last. Undefined where that would change anything else. */
export function appendCases(fileText: string, fileName: string, cases: ScenarioCase[]): string | undefined {
  const { scenario } = readScenario(fileText, fileName);
  const syntax = syntaxOf(fileName);
  const text = withoutBom(fileText, syntax);
  const { place: list } = nearestPlace(syntax.locate(text), ['cases']);
  const last = [...list.children.values()].at(-1);
  if (!last) return undefined;
  const start = list.flow ? last.head : list.start;
  const margin = /^\s*/.exec(text.slice(lineStart(text, start), start))?.[0] ?? '';
  const items = cases.map((added) => {
    if (syntax === jsonSyntax) return `,\n${JSON.stringify(added, null, 2)}`;
    return list.flow ? `, ${JSON.stringify(added)}` : `\n${blockYaml([added]).trimEnd()}`;
  });
  const end = list.flow ? last.end : blockEnd(text, list);
  const edited = withSplices(fileText, [{ start: end, end, text: indent(items.join(''), margin) }]);
  return ifReadAs(withValues(scenario, [{ path: ['cases'], value: [...scenario.cases, ...cases] }]), edited, fileName);
}

function ifReadAs(wanted: unknown, edited: string, fileName: string): string | undefined {
  try {
    return isSame(readScenario(edited, fileName).scenario, wanted) ? edited : undefined;
  } catch (error) {
    if (error instanceof ScenarioError) return undefined;
    throw error;
  }
}
