export const MAX_SCENARIO_BYTES = 8 * 1024 * 1024;
export const MAX_DEPTH = 64;
/** With aliases written out. */
export const MAX_VALUES = 500_000;
/** Characters in keys and strings, with aliases written out. */
const MAX_CHARACTERS = 32 * 1024 * 1024;

export function megabytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MB`;
}

export const TOO_DEEP = `is nested more than ${MAX_DEPTH} levels deep, which is the limit`;
const TOO_LARGE = `is larger than ${megabytes(MAX_SCENARIO_BYTES)}, which is the limit`;
const TOO_MANY = `holds more than ${MAX_VALUES / 1000},000 values, which is the limit`;

/** Says which limit a text is past, before a parser has spent memory on it. Values are counted by their punctuation. */
export function textPastLimit(text: string): string | undefined {
  if (text.length > MAX_SCENARIO_BYTES) return TOO_LARGE;
  const marks = /[,[{]|[-:?]\s/g;
  for (let count = 0; text.length > MAX_VALUES && marks.test(text); count++) {
    if (count === MAX_VALUES) return TOO_MANY;
  }
  return undefined;
}

/** Says which limit a parsed value is past. It stops there, so aliases cannot make it run long. */
export function pastLimit(root: unknown): string | undefined {
  let values = 0;
  let characters = 0;
  const visit = (value: unknown, depth: number): string | undefined => {
    if (typeof value === 'string') characters += value.length;
    if (++values > MAX_VALUES) return TOO_MANY;
    if (characters > MAX_CHARACTERS) return `holds more than ${megabytes(MAX_CHARACTERS)} of text, which is the limit`;
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth > MAX_DEPTH) return TOO_DEEP;
    for (const key in value) {
      characters += key.length;
      const problem = visit(value[key as keyof typeof value], depth + 1);
      if (problem) return problem;
    }
    return undefined;
  };
  return visit(root, 1);
}
