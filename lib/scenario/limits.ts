export const MAX_SCENARIO_BYTES = 8 * 1024 * 1024;
export const MAX_DEPTH = 64;
/** With aliases written out. */
export const MAX_VALUES = 1_000_000;
/** Characters in keys and strings, with aliases written out. */
export const MAX_CHARACTERS = 32 * 1024 * 1024;

export function megabytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MB`;
}

/** Says which limit a parsed value is past. It stops there, so aliases cannot make it run long. */
export function pastLimit(root: unknown): string | undefined {
  let values = 0;
  let characters = 0;
  const visit = (value: unknown, depth: number): string | undefined => {
    if (typeof value === 'string') characters += value.length;
    if (++values > MAX_VALUES) return `holds more than ${MAX_VALUES.toLocaleString('en')} values`;
    if (characters > MAX_CHARACTERS) return `holds more than ${megabytes(MAX_CHARACTERS)} of text`;
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth > MAX_DEPTH) return `is nested more than ${MAX_DEPTH} levels deep`;
    for (const key in value) {
      characters += key.length;
      const problem = visit(value[key as keyof typeof value], depth + 1);
      if (problem) return problem;
    }
    return undefined;
  };
  return visit(root, 1);
}
