'use client';

import { useEffect, useState } from 'react';
import { HOOK_EVENTS } from '@/lib/protocol/names';
import { Button } from '../../_ui/button';
import { Input, Select } from '../../_ui/field';
import { LanguageSwitch } from '../../_ui/language-switch';
import { Card } from './card';
import { type ExampleCard, type Filter, fits, GROUPS, KINDS } from './example';
import styles from './gallery.module.css';

const NO_FILTER: Filter = { search: '', event: '', kind: '' };

/** The address holds it too, so that Back returns to the same list. */
function useFilter(): [Filter, (filter: Filter) => void] {
  const [filter, setFilter] = useState(NO_FILTER);
  useEffect(() => {
    const query = new URLSearchParams(location.search);
    setFilter({ search: query.get('search') ?? '', event: query.get('event') ?? '', kind: query.get('kind') ?? '' });
  }, []);
  function change(next: Filter) {
    setFilter(next);
    const query = new URLSearchParams(Object.entries(next).filter(([, value]) => value));
    history.replaceState(null, '', query.size > 0 ? `?${query}` : location.pathname);
  }
  return [filter, change];
}

export function Gallery({ cards }: { cards: ExampleCard[] }) {
  const [filter, setFilter] = useFilter();
  const shown = cards.filter((card) => fits(card, filter));
  const bind = (key: keyof Filter) => ({
    value: filter[key],
    onChange: ({ target }: { target: { value: string } }) => setFilter({ ...filter, [key]: target.value }),
  });

  return (
    <>
      <search className={styles.filters}>
        <Input
          type="search"
          aria-label="Search examples"
          placeholder="Search by task, event or field"
          {...bind('search')}
        />
        <Select aria-label="Event" {...bind('event')}>
          <Options all="Any event" values={HOOK_EVENTS} />
        </Select>
        <Select aria-label="Kind of hook" {...bind('kind')}>
          <Options all="Any kind of hook" values={KINDS} />
        </Select>
        <LanguageSwitch />
        <p role="status">
          {shown.length} of {cards.length} examples
        </p>
      </search>
      {Object.values(GROUPS).map((group) => (
        <Group key={group} title={group} cards={shown.filter((card) => card.group === group)} />
      ))}
      {shown.length === 0 && (
        <div className={styles.empty}>
          <p>No example fits. Try fewer words, or another event.</p>
          <Button onClick={() => setFilter(NO_FILTER)}>Show all examples</Button>
        </div>
      )}
    </>
  );
}

function Options({ all, values }: { all: string; values: readonly string[] }) {
  return ['', ...values].map((value) => (
    <option key={value} value={value}>
      {value || all}
    </option>
  ));
}

function Group({ title, cards }: { title: string; cards: ExampleCard[] }) {
  if (cards.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul className={styles.cards}>
        {cards.map((card) => (
          <Card key={card.id} {...card} />
        ))}
      </ul>
    </section>
  );
}
