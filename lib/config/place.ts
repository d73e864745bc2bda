/** Where a value is written, as offsets into the text. */
export interface Place {
  /** Where its key starts or, in a list, where it starts itself. */
  head: number;
  start: number;
  end: number;
  /** Written with brackets or braces. */
  flow: boolean;
  children: Map<string | number, Place>;
}

/** The place of a value or, where it is not written out, of the nearest one around it. */
export function nearestPlace(root: Place, path: (string | number)[]): { place: Place; exact: boolean } {
  let place = root;
  for (const key of path) {
    const child = place.children.get(key);
    if (!child) return { place, exact: false };
    place = child;
  }
  return { place, exact: true };
}
