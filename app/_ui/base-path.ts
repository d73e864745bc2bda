/** The folder under which the site is served, without a final slash. `next/link` adds it by itself. */
export const BASE_PATH = process.env.NEXT_PUBLIC_BASE_PATH ?? '';
