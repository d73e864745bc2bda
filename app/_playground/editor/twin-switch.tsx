import { useEffect, useState } from 'react';
import { PYTHON_EVENTS } from '@/lib/protocol/python';
import { BASE_PATH } from '../../_ui/base-path';
import { chosenLanguage, type Language } from '../../_ui/language';
import { LanguageSwitch } from '../../_ui/language-switch';
import { eventPath, examplePath, PYTHON_SUFFIX, twinPath } from '../open/addresses';
import { fetchExampleIndex } from '../open/example-index';
import { usePlayground } from '../store/context';

const FIRST_ID = 'protect-env';
const FIRST_TITLE = 'Protect .env';

/** Between the languages of an SDK example or a starter. Once that is edited it is a draft, and has no twin. */
export default function TwinSwitch() {
  const address = usePlayground((state) => state.address);
  const isFirstVisit = usePlayground(
    (state) =>
      state.address === '' &&
      state.draftId === undefined &&
      state.origin === 'Example' &&
      state.work.title === FIRST_TITLE,
  );
  const [twins, setTwins] = useState<string[]>([]);
  useEffect(() => {
    fetchExampleIndex().then(
      (entries) => setTwins(entries.filter(({ hasPython }) => hasPython).map(({ id }) => id)),
      () => {},
    );
  }, []);
  useEffect(() => {
    if (isFirstVisit && chosenLanguage() === 'python') history.replaceState(null, '', BASE_PATH + twinPath(FIRST_ID));
  }, [isFirstVisit]);

  const query = new URLSearchParams(address);
  const event = PYTHON_EVENTS.find((name) => name === query.get('event'));
  const example = isFirstVisit ? FIRST_ID : query.get('example');
  const id = twins.find((each) => [each, each + PYTHON_SUFFIX].includes(example ?? ''));
  if (!event && !id) return null;

  const inPython = event ? query.get('language') === 'python' : example !== id;
  function handleSwitch(language: Language) {
    const path = event ? eventPath(event, language) : (language === 'python' ? twinPath : examplePath)(id ?? '');
    history.pushState(null, '', BASE_PATH + path);
  }
  return <LanguageSwitch shown={inPython ? 'python' : 'typescript'} onSwitch={handleSwitch} />;
}
