import { useState } from 'react';
import { BASE_PATH } from '../../_ui/base-path';
import { DropdownButton } from '../../_ui/button';
import { chosenLanguage } from '../../_ui/language';
import { Picker, type PickerOption } from '../../_ui/picker';
import { addressOf, examplePath, twinPath } from '../open/addresses';
import { type ExampleEntry, fetchExampleIndex } from '../open/example-index';
import { openChoice } from '../open/open-choice';
import { usePlayground, usePlaygroundContext } from '../store/context';
import styles from './toolbar.module.css';

function toOption({ id, title, summary, group = 'Examples', hasPython }: ExampleEntry): PickerOption {
  const value = hasPython && chosenLanguage() === 'python' ? twinPath(id) : examplePath(id);
  return { value, label: title, hint: summary.replaceAll('`', ''), group };
}

export function ExampleMenu() {
  const { store } = usePlaygroundContext();
  const title = usePlayground(({ work }) => work.title);
  const address = usePlayground((state) => state.address);
  const origin = usePlayground((state) => (state.draftId === undefined ? state.origin : 'Draft'));
  const choices = usePlayground((state) => state.projectChoices);
  const [examples, setExamples] = useState<ExampleEntry[] | 'failed'>();
  const own = choices.map(({ label }, index) => ({ value: String(index), label, group: 'Your project' }));
  const listed = Array.isArray(examples) ? examples.map(toOption) : [];
  const selected = listed.find(({ value }) => addressOf(new URL(BASE_PATH + value, location.href)) === address)?.value;

  function handleOpen() {
    if (!Array.isArray(examples)) fetchExampleIndex().then(setExamples, () => setExamples('failed'));
  }

  function handleSelect(value: string) {
    const choice = choices[Number(value)];
    if (choice) openChoice(store, choice);
    else if (value !== selected) history.pushState(null, '', BASE_PATH + value);
  }

  return (
    <Picker
      label="Search examples"
      options={[...own, ...listed]}
      selected={selected}
      empty={examples === 'failed' ? 'The examples could not be loaded.' : examples ? undefined : 'Loading…'}
      onOpen={handleOpen}
      onSelect={handleSelect}
      trigger={
        <DropdownButton className={styles.example} aria-label={`${origin}: ${title}. Choose an example`}>
          <span className={styles.origin}>{origin}: </span>
          {title}
        </DropdownButton>
      }
    />
  );
}
