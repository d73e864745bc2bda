// Guesses from a text's words whom it is meant for. These only choose what is worth a diagnosis, never what the runtime does.

const COMPLAINT =
  /(?<!\b(no|0|without) )\b(warn(ing)?s?|errors?|problems?|fail(ed|s|ing|ures?)|violations?|blocked|denied|not allowed|forbidden|dangerous|uncommitted)\b|⚠|❌|🚫|⛔/iu;
const ADVICE =
  /\b(remember|reminder|forget|do not|don't|must|should|please|consider|make sure|avoid|before you)\b|(^|[:.,!] |^\S+ )(run|use|add|update|fix|commit|review|write|finish|continue|keep going) (?!(ok|done|complete)\b)/im;
const PROGRESS =
  /^\W*(debug|info|log|trace|\d{4}-\d\d)\b|^(\[[^\]]*\]|\S+:)?\W*(no \w+|\w+ing\b(?!.*\b(is|are|needs?)\b))|\b(ok|done|passed|completed?|success\w*|saved|logged|formatted|skipp\w+|allow\w*|finished|checked|started|ran|sent|clean|hook (fired|called))\b|\w=\S|✓|✔|✅/iu;
const UNFINISHED = /\b(not|never|still|yet|missing|when|once|before|you)\b|n't\b/i;

/** The hook lacks something that it needs, or could not read its input. */
const OWN_TROUBLE =
  /\b(not (be )?(found|installed|available|set|executable)|no( \S+){1,5} (found|available|installed|provided|received)|unavailable|(is|are) required|requires? (jq|python|node)|please install|usage:|(invalid|malformed|empty|no|bad) (json|input|payload|stdin)|(cannot|can't|could ?n[o']t|unable to|failed to|error) (find|locate|read|pars|load|open|determin|import|connect)\w*|hook (error|failed)|(unexpected|internal) error|unknown (command|option|hook|mode|event|action))/i;

export const soundsLikeComplaint = (text: string) => COMPLAINT.test(text);
export const soundsLikeAdvice = (text: string) => ADVICE.test(text);
export const soundsLikeOwnTrouble = (text: string) => OWN_TROUBLE.test(text);

/** A line for a log, which nobody needs to read. */
export function soundsLikeProgress(text: string): boolean {
  return PROGRESS.test(text) && ![COMPLAINT, ADVICE, UNFINISHED].some((pattern) => pattern.test(text));
}

export const soundsLikeRefusal = (text: string) =>
  /(?<!non-?|not )\b(block(ed|ing)|BLOCK|denied|refus(ed|ing)|not (allowed|permitted)|forbidden|prohibited|protected)\b|🚫|⛔/iu.test(
    text,
  );
