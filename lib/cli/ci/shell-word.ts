import { quote } from '../../hosts/node/shell-quote';

/** With quotes only where it needs them, since people read the workflow. */
export const shellWord = (text: string): string => (/^[\w./-]+$/.test(text) ? text : quote(text));
