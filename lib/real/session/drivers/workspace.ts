import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, call, DONE, DRIVERS_OWN, type Driver, inputOf, proceededIf, settle, wholeLog } from '../driver';
import { afterRequest } from '../journal';
import { writeFile } from '../project';

/** Between two prompts a settings file gains a deny rule. The change went through if the rule then stops a call. */
function ConfigChange(context: Context): Driver {
  const { source } = inputOf(context, { source: 'project_settings' });
  const path = {
    user_settings: join(context.home, '.claude/settings.json'),
    project_settings: join(context.project, '.claude/settings.json'),
    local_settings: join(context.project, '.claude/settings.local.json'),
  }[source];
  if (!path) throw new Error(`cannot provoke ${source}`);
  if (!existsSync(path)) writeFile(path, '{}');

  const change = async () => {
    await sleep(500);
    const settings = JSON.parse(readFileSync(path, 'utf8'));
    writeFile(path, JSON.stringify({ ...settings, permissions: { deny: ['Bash(echo probe)'] } }));
    // The runtime waits for the file to stop changing.
    await sleep(1500);
    await settle(context);
  };
  return {
    turns: ['go', change, 'go on'],
    replies: [DONE, call('Bash', { command: 'echo probe' })],
    observe: (log) => [{ entries: log, outcome: proceededIf(afterRequest(log, 1).failed) }],
  };
}

/** The model runs `cd`. A second prompt collects whatever the hooks left for later. */
function CwdChanged(context: Context): Driver {
  const { new_cwd } = inputOf(context, { new_cwd: join(context.project, 'src') });
  mkdirSync(new_cwd, { recursive: true });
  return {
    turns: ['go', () => settle(context), 'go on'],
    replies: [call('Bash', { command: `cd ${new_cwd}` }), DONE, call('Bash', { command: 'pwd' })],
    watch: ['PostToolUse'],
    observe: (log) => [{ entries: log, outcome: proceededIf(log.some(({ input }) => input?.cwd === new_cwd)) }],
  };
}

/** The host sends `register_repo_root`, for which Query has no method. SDK sessions have no /add-dir. */
function DirectoryAdded(context: Context): Driver {
  const { directory, source } = inputOf(context, {
    directory: join(context.project, 'vendor'),
    source: 'register_repo_root',
  });
  if (source !== 'register_repo_root') throw new Error(`cannot provoke ${source}`);
  mkdirSync(directory, { recursive: true });

  let runtime: ChildProcessWithoutNullStreams;
  function register() {
    const message = { type: 'control_request', request_id: 'register', request: { subtype: source, directory } };
    runtime.stdin.write(`${JSON.stringify(message)}\n`);
    return settle(context);
  }
  return {
    options: {
      spawnClaudeCodeProcess({ command, args, cwd, env, signal }) {
        runtime = spawn(command, args, { cwd, env: env as NodeJS.ProcessEnv, signal });
        return runtime;
      },
    },
    turns: ['go', register, 'go on'],
    observe: wholeLog,
  };
}

/** Between two prompts the file is written or deleted from outside. */
function FileChanged(context: Context): Driver {
  const { file_path, event } = inputOf(context, { file_path: join(context.project, '.envrc'), event: 'change' });
  mkdirSync(dirname(file_path), { recursive: true });
  if (event !== 'add') writeFile(file_path, 'before\n');

  async function change() {
    await sleep(500);
    if (event === 'unlink') rmSync(file_path);
    else writeFile(file_path, 'after\n');
    // The runtime waits for the file to stop changing.
    await sleep(500);
    await settle(context);
  }
  return { turns: ['go', change, 'go on'], observe: wholeLog };
}

/** The project is no git repository, so only a hook can make the worktree. */
function WorktreeCreate(context: Context): Driver {
  return {
    replies: [call('EnterWorktree', { name: inputOf(context, { name: 'feature' }).name })],
    observe(log) {
      const { entries, halted, failed, fields } = afterRequest(log, 0);
      const result = failed ? undefined : { worktreePath: fields.worktreePath };
      return [{ entries, outcome: proceededIf(!failed), halted, result }];
    },
  };
}

/** The model enters a worktree that the driver's own hook has made, then leaves it and asks for its removal. */
function WorktreeRemove(context: Context): Driver {
  const { worktree_path } = inputOf(context, { worktree_path: join(context.home, 'trees/feature') });
  mkdirSync(worktree_path, { recursive: true });
  return {
    options: {
      settings: {
        hooks: { WorktreeCreate: [{ hooks: [{ type: 'command', command: `${DRIVERS_OWN} echo ${worktree_path}` }] }] },
      },
    },
    replies: [
      call('EnterWorktree', { name: 'feature' }),
      call('ExitWorktree', { action: 'remove', discard_changes: true }),
    ],
    observe(log) {
      if (afterRequest(log, 0).failed) throw new Error('the worktree was never entered');
      const { entries, halted, fields } = afterRequest(log, 1);
      return [{ entries, outcome: proceededIf(fields.removed), halted }];
    },
  };
}

export const WORKSPACE_DRIVERS = {
  ConfigChange,
  CwdChanged,
  DirectoryAdded,
  FileChanged,
  WorktreeCreate,
  WorktreeRemove,
};
