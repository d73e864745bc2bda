'use client';

import { chooseLanguage, type Language, useLanguage } from './language';
import styles from './language-switch.module.css';

const NAMES: [Language, string][] = [
  ['typescript', 'TypeScript'],
  ['python', 'Python'],
];

interface LanguageSwitchProps {
  /** Default: the visitor's choice. */
  shown?: Language;
  onSwitch?(language: Language): void;
}

export function LanguageSwitch({ shown, onSwitch }: LanguageSwitchProps) {
  const chosen = useLanguage();
  function handleClick(language: Language) {
    chooseLanguage(language);
    if (language !== shown) onSwitch?.(language);
  }
  return (
    <fieldset className={styles.switch} aria-label="Language of SDK callbacks">
      {NAMES.map(([language, name]) => (
        <button
          key={language}
          type="button"
          aria-pressed={language === (shown ?? chosen)}
          onClick={() => handleClick(language)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
