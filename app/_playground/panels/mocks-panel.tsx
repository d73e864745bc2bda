import type { Mocks } from '@/lib/engine/job';
import { type CaseTrace, startedRuns, UNMOCKED } from '@/lib/engine/trace';
import type { JsonObject } from '@/lib/protocol/json';
import type { Snapshot } from '@/lib/share/types';
import { Button, DropdownButton, IconButton } from '../../_ui/button';
import { Menu, MenuItem } from '../../_ui/menu';
import { usePlayground } from '../store/context';
import { withoutUndefined, withScenario } from '../store/files';
import { readField, writeField } from './formats';
import { MOCK_KINDS, type MockField } from './mock-kinds';
import styles from './panels.module.css';
import { ParsedField } from './parsed-field';

type Kind = keyof Mocks;

const KINDS = Object.keys(MOCK_KINDS) as Kind[];
const MOST_OFFERS = 3;

function mocksOf(mocks: Mocks | undefined, kind: Kind): JsonObject[] {
  return (mocks?.[kind] ?? []).map((mock) => ({ ...mock }));
}

function changeMocks(snapshot: Snapshot, kind: Kind, change: (list: JsonObject[]) => JsonObject[]): Snapshot {
  const list = change(mocksOf(snapshot.scenario.mocks, kind));
  const mocks = withoutUndefined({ ...snapshot.scenario.mocks, [kind]: list.length > 0 ? list : undefined });
  return withScenario(snapshot, { mocks: Object.keys(mocks).length > 0 ? mocks : undefined });
}

function unansweredUrls(trace: CaseTrace | undefined): string[] {
  const activities = (trace?.steps ?? []).flatMap(startedRuns).flatMap((run) => run.activities);
  const urls = activities.flatMap(({ request, ending }) => (request && ending === UNMOCKED ? request.url : []));
  return [...new Set(urls)].slice(0, MOST_OFFERS);
}

function MockRow({ kind, index, mock }: { kind: Kind; index: number; mock: JsonObject }) {
  const edit = usePlayground((state) => state.edit);
  const { label, fields } = MOCK_KINDS[kind];
  const name = `${label} ${index + 1}`;
  const apply =
    ({ key, format, empty }: MockField) =>
    (snapshot: Snapshot, text: string) =>
      changeMocks(snapshot, kind, (list) =>
        list.with(index, withoutUndefined({ ...list[index], [key]: readField(format, text) ?? empty })),
      );
  const remove = () =>
    edit((snapshot) => changeMocks(snapshot, kind, (list) => list.toSpliced(index, 1)), {
      undoable: `${name} was deleted.`,
    });
  return (
    <li className={styles.row}>
      <fieldset className={styles.fields}>
        <legend>{name}</legend>
        {fields.map((field) => (
          <ParsedField
            key={field.key}
            owner={name}
            label={field.label}
            placeholder={field.placeholder}
            className={field.size && styles[field.size]}
            multiline={field.size === 'whole'}
            initialText={writeField(field.format, mock[field.key])}
            apply={apply(field)}
          />
        ))}
      </fieldset>
      <IconButton small icon="trash" label={`Delete ${name}`} onClick={remove} />
    </li>
  );
}

export default function MocksPanel() {
  const edit = usePlayground((state) => state.edit);
  const mocks = usePlayground(({ work }) => work.snapshot.scenario.mocks);
  const trace = usePlayground(({ run }) => run?.trace);
  const add = (kind: Kind, mock: JsonObject) =>
    edit((snapshot) => changeMocks(snapshot, kind, (list) => [...list, mock]));
  const rows = KINDS.flatMap((kind) =>
    // Fields keep their own text, so they start afresh when the rows shift.
    mocksOf(mocks, kind).map((mock, index, list) => ({ id: `${kind} ${index} of ${list.length}`, kind, index, mock })),
  );
  return (
    <>
      <div className={styles.bar}>
        <Menu trigger={<DropdownButton>Add a mock</DropdownButton>}>
          {KINDS.map((kind) => (
            <MenuItem key={kind} hint={MOCK_KINDS[kind].hint} onSelect={() => add(kind, MOCK_KINDS[kind].starter)}>
              {MOCK_KINDS[kind].label}
            </MenuItem>
          ))}
        </Menu>
        {unansweredUrls(trace).map((url) => (
          <Button key={url} title={url} onClick={() => add('http', { url, body: {} })}>
            Mock {new URL(url).host}
          </Button>
        ))}
      </div>
      {rows.length === 0 ? (
        <p className={styles.empty}>
          Hooks have no network here. Mocks answer for servers, models, MCP tools and programs such as git.
        </p>
      ) : (
        <ul className={styles.list}>
          {rows.map(({ id, ...row }) => (
            <MockRow key={id} {...row} />
          ))}
        </ul>
      )}
    </>
  );
}
