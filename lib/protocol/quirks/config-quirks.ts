import type { Quirk } from './quirk';

export const CONFIG_QUIRKS = {
  'bad-entry-drops-file': {
    summary:
      'One invalid entry under PreToolUse, PermissionRequest or PreSkillShellCommand drops the whole file, with its sound hooks and its deny rules.',
    recording: { file: 'field-reports.hooks.yaml', name: 'one handler lacks its hooks wrapper beside a sound guard' },
  },
  'bad-entry-dropped': {
    summary: 'Under events that do not guard a tool call, an invalid entry is skipped and the rest of the file loads.',
    recording: { file: 'settings-files.hooks.yaml', name: 'a PostToolUse handler without type' },
  },
  'bad-setting-drops-file': {
    summary: 'A setting of the wrong type drops the whole file, even one that has nothing to do with hooks.',
    recording: { file: 'settings-files.hooks.yaml', name: 'a wrong type outside hooks' },
  },
  'strict-json': {
    summary: 'A comment or a trailing comma drops the whole settings file.',
    recording: { file: 'settings-files.hooks.yaml', name: 'a trailing comma' },
  },
  'frontmatter-bounds': {
    summary:
      'Frontmatter must start on the first line, with a line feed after its dashes. It ends at the next three dashes, even within a line.',
    recording: { file: 'probes/frontmatter.hooks.yaml', name: 'a skill with three dashes inside its description' },
  },
  'event-outside-hooks': {
    summary:
      'An event written beside `hooks` never runs. If it is PreToolUse or PermissionRequest, the whole file is dropped.',
    recording: { file: 'settings-files.hooks.yaml', name: 'a stray event at the top level beside a correct hooks key' },
  },
  'repeated-key': {
    summary: 'Of two copies of a key, only the later one counts.',
    recording: { file: 'settings-files.hooks.yaml', name: 'an event key given twice' },
  },
  'unknown-event-ignored': {
    summary: 'Hooks under a misspelt or lower-case event name are skipped without a word.',
    recording: { file: 'settings-files.hooks.yaml', name: 'a misspelt event name' },
  },
  'unknown-keys-ignored': {
    summary: 'Unknown keys are skipped at every level, so a misspelt or misplaced one has no effect.',
    recording: { file: 'settings-files.hooks.yaml', name: 'unknown keys at every level' },
  },
  'matcher-not-string': {
    summary: 'One matcher that is a RegExp or an array unregisters every callback of every event.',
    recording: {
      file: 'matchers.hooks.yaml',
      name: 'a prompt callback when a PreToolUse group has a RegExp object as matcher',
    },
  },
  'disable-spares-callbacks': {
    summary:
      '`disableAllHooks` and `allowManagedHooksOnly` stop the hooks of files, plugins and skills, but never SDK callbacks.',
    recording: { file: 'scopes.hooks.yaml', name: 'disableAllHooks in project settings, with a plugin' },
  },
  'bad-manifest-drops-plugin': {
    summary:
      'One invalid field in plugin.json, such as a path without `./` or a version that is a number, and nothing of the plugin loads.',
    recording: { file: 'probes/plugins.hooks.yaml', name: 'manifests: paths and components' },
  },
  'plugin-switched-off': {
    summary:
      'A plugin that is disabled, lacks a dependency or has the name of an earlier one is left out without a word.',
    recording: { file: 'probes/plugins.hooks.yaml', name: 'manifests: options and dependencies' },
  },
  'plugin-starts-no-watcher': {
    summary: "A plugin's CwdChanged and FileChanged hooks run only if a settings file has a hook on one of the two.",
    recording: { file: 'probes/corners.hooks.yaml', name: 'FileChanged in a plugin only' },
  },
  'plugin-only-hooks': {
    summary: 'In managed settings, `strictPluginOnlyCustomization` turns off the hooks of files, skills and subagents.',
    recording: {
      file: 'probes/policy-settings.hooks.yaml',
      name: 'strictPluginOnlyCustomization true in managed settings',
    },
  },
  'managed-option-drops-hooks': {
    summary: 'Hooks passed in the `managedSettings` option are dropped.',
    recording: { file: 'scopes.hooks.yaml', name: 'managedSettings with hooks' },
  },
  'untrusted-allow': {
    summary:
      'Until a folder is trusted, the allow rules of its `.claude/settings.json` do not apply. Its hooks and its ask and deny rules do.',
    recording: { file: 'permissions-rules.hooks.yaml', name: 'project allow rules in a folder that is not trusted' },
  },
  'agent-hooks-dropped': {
    summary:
      "The frontmatter hooks of a plugin's subagent never run, nor do those of a project's subagent in an untrusted folder.",
    recording: {
      file: 'probes/subagents.hooks.yaml',
      name: "a project agent's frontmatter guard in an untrusted folder",
    },
  },
} satisfies Record<string, Quirk>;
