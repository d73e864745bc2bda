/** `not-a-link`: the text is something else altogether, such as a page's anchor. */
export type LinkErrorKind = 'not-a-link' | 'cut-off' | 'corrupt' | 'newer-version' | 'too-large';

/** A link, draft or trace file that cannot be used. The message is for the user. */
export class LinkError extends Error {
  override name = 'LinkError';

  constructor(
    readonly kind: LinkErrorKind,
    message: string,
  ) {
    super(message);
  }
}
