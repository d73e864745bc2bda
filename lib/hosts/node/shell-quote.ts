/** The text as one word of `sh`. */
export const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
