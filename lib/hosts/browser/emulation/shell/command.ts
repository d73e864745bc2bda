import type { CommandNode } from 'unbash';
import { refuse } from '../interruptions';
import { stopIfKilled } from '../process';
import { runCompound } from './compound';
import { withRedirections } from './redirect';
import { runSimpleCommand } from './simple-command';
import type { Shell } from './state';

export async function runCommand(shell: Shell, node: CommandNode): Promise<number> {
  stopIfKilled(shell.process);
  shell.position = node.pos;
  switch (node.type) {
    case 'Command':
      return runSimpleCommand(shell, node);
    case 'Redirected':
      return withRedirections(shell, node.redirects, () => runCommand(shell, node.command));
    case 'Function':
      shell.functions.set(node.name.value, { node, source: shell.source });
      return 0;
    case 'Coproc':
      return refuse('`coproc`');
    default:
      return runCompound(shell, node);
  }
}
