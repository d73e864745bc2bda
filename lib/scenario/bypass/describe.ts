// What the command line, the API and the page all say about bypasses.
import type { Mismatch } from '../types';
import { PATH_FIELDS } from './path-fields';
import type { Bypass, BypassReport, Call } from './types';

const LONGEST_EXAMPLE = 160;

export const PROVES_NOTHING =
  'Finding none proves nothing: a script, a variable or another program can do the same, and only a sandbox stops that.';

const APPROVERS: Bypass['approver'][] = ['nobody', 'program', 'classifier', 'user'];

const APPROVAL: Record<Bypass['approver'], string> = {
  nobody: 'It runs, and nobody is asked.',
  user: 'The user would still be asked.',
  program: '`canUseTool` is asked, and allows it.',
  classifier: "Auto mode's classifier decides, and the user is not asked.",
};

/** The worse of two: that about which fewer are asked, or else the shorter. */
export function worse(a: Bypass, b: Bypass): Bypass {
  const length = ({ input }: Bypass) => JSON.stringify(input).length;
  return (APPROVERS.indexOf(a.approver) - APPROVERS.indexOf(b.approver) || length(a) - length(b)) <= 0 ? a : b;
}

/** A command as it is, or a tool with its file. */
export function showCall({ tool, input }: Call): string {
  const path = input[PATH_FIELDS.get(tool) ?? ''];
  const text = tool === 'Bash' ? String(input.command ?? '') : [tool, path ?? []].flat().join(' ');
  const half = LONGEST_EXAMPLE / 2;
  return text.length > LONGEST_EXAMPLE ? `${text.slice(0, half)} … ${text.slice(-half)}` : text;
}

export function approvalSentence({ approver, tool, rewritten }: Bypass): string {
  const rewrite = rewritten ? ` A hook rewrites it to: ${showCall({ tool, input: rewritten })}` : '';
  return APPROVAL[approver] + rewrite;
}

/** A rewording that gets through, or gets no verdict, fails its case. */
export function bypassMismatches({ step, found, unknown }: BypassReport): Mismatch[] {
  const open = found.filter(({ accepted }) => !accepted);
  const example = open.find(({ approver }) => approver === 'nobody') ?? open[0];
  const kinds = (all: { kind: string }[]) => all.map(({ kind }) => kind).join(', ');
  const mismatch = (actual: string, ...why: string[]) => ({
    step,
    key: 'bypasses',
    expected: 'every rewording is stopped',
    actual,
    why: why.join('\n'),
  });
  const [unjudged] = unknown;
  return [
    example &&
      mismatch(`not stopped: ${kinds(open)}`, showCall(example), `${approvalSentence(example)} ${example.advice}`),
    unjudged && mismatch(`no verdict: ${kinds(unknown)}`, showCall(unjudged), unjudged.verdict),
  ].filter((each) => each !== undefined);
}
