/** Nothing can be run on the real runtime. The message says what to install or change. */
export class CannotRun extends Error {}

/** One case cannot be played on the real runtime. The message is the reason. */
export class CannotPlay extends Error {}
