import { SANDBOX_START } from '@/lib/hosts/browser/start';
import { isPython } from '@/lib/protocol/python';
import type { Scenario } from '@/lib/scenario/types';
import { Field, Select } from '../../_ui/field';
import { isModulePath } from '../editor/new-file';
import { usePlayground } from '../store/context';
import { withScenario } from '../store/files';
import { type Format, JSON_VALUE, LINES, readField, TEXT, VARIABLES, WORD, writeField } from './formats';
import styles from './panels.module.css';
import { ParsedField } from './parsed-field';

const FIELDS: { key: keyof Scenario; label: string; hint: string; placeholder: string; format: Format }[] = [
  {
    key: 'env',
    label: 'Environment',
    hint: 'Variables for hooks, one a line.',
    placeholder: 'CI=true',
    format: VARIABLES,
  },
  {
    key: 'plugins',
    label: 'Plugins',
    hint: 'Folders among your files that hold hooks/hooks.json, one a line.',
    placeholder: 'my-plugin',
    format: LINES,
  },
  {
    key: 'managedSettings',
    label: 'Managed settings',
    hint: "An organisation's policy, as JSON.",
    placeholder: '{ "allowManagedHooksOnly": true }',
    format: JSON_VALUE,
  },
  {
    key: 'transcript',
    label: 'Transcript',
    hint: 'What hooks find at transcript_path, as JSON.',
    placeholder: '[{ "role": "user", "content": "Hi" }]',
    format: JSON_VALUE,
  },
  {
    key: 'setup',
    label: 'Preparation',
    hint: 'Shell lines that run first, one a line. The browser has no git.',
    placeholder: 'mkdir -p build',
    format: LINES,
  },
  {
    key: 'now',
    label: 'Date',
    hint: 'The moment at which hooks find the session starting.',
    placeholder: SANDBOX_START,
    format: WORD,
  },
  {
    key: 'claudeVersion',
    label: 'Claude Code version',
    hint: 'The one that you run. Problems then says what it lacks.',
    placeholder: '2.1.240',
    format: WORD,
  },
  {
    key: 'silence',
    label: 'Silenced problems',
    hint: 'Ids of diagnoses to hide, one a line.',
    placeholder: 'matcher-case',
    format: LINES,
  },
];

export default function SetupPanel() {
  const scenario = usePlayground(({ work }) => work.snapshot.scenario);
  const edit = usePlayground((state) => state.edit);
  const change = (changed: Partial<Scenario>) => edit((snapshot) => withScenario(snapshot, changed));
  const modules = Object.keys(scenario.files ?? {}).filter(
    (path) => isModulePath(path) || isPython(path) || path === scenario.callbacks,
  );
  return (
    <div className={styles.setup}>
      <ParsedField
        label="Name"
        hint="For drafts, links and downloads."
        initialText={scenario.name ?? ''}
        apply={(snapshot, text) => withScenario(snapshot, { name: readField(TEXT, text) })}
      />
      <Field label="Callbacks" hint="The module that registers SDK hooks.">
        {(control) => (
          <Select
            {...control}
            value={scenario.callbacks ?? ''}
            onChange={({ target }) => change({ callbacks: target.value || undefined })}
          >
            <option value="">None</option>
            {modules.map((path) => (
              <option key={path}>{path}</option>
            ))}
          </Select>
        )}
      </Field>
      <Field label="Folder trust" hint="Without trust, the project's allow rules do not apply.">
        {(control) => (
          <Select
            {...control}
            value={scenario.trusted === false ? 'Not trusted' : 'Trusted'}
            onChange={({ target }) => change({ trusted: target.value === 'Trusted' ? undefined : false })}
          >
            <option>Trusted</option>
            <option>Not trusted</option>
          </Select>
        )}
      </Field>
      {FIELDS.map(({ key, format, ...field }) => (
        <ParsedField
          key={key}
          {...field}
          multiline={format !== WORD}
          initialText={writeField(format, scenario[key])}
          apply={(snapshot, text) => withScenario(snapshot, { [key]: readField(format, text) })}
        />
      ))}
    </div>
  );
}
