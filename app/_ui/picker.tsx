'use client';

import { Command } from 'cmdk';
import { Popover } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Icon } from './icon';
import styles from './popup.module.css';

export interface PickerOption {
  value: string;
  label: string;
  hint?: string;
  group?: string;
  badge?: ReactNode;
}

interface PickerProps {
  /** A button. */
  trigger: ReactElement;
  /** Names the search box, such as `Search events`. */
  label: string;
  options: PickerOption[];
  selected?: string;
  /** Shown in place of an empty list. */
  empty?: string;
  onOpen?(): void;
  onSelect(value: string): void;
}

function holdsEveryWord(text: string, search: string): boolean {
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}

/** Hits in the label come first, so that Enter takes what was typed and not a hint that mentions it. */
function findOptions(options: PickerOption[], search: string): PickerOption[] {
  if (!search) return options;
  const rank = ({ label }: PickerOption) => {
    if (label.toLowerCase() === search.toLowerCase()) return 0;
    return holdsEveryWord(label, search) ? 1 : 2;
  };
  return options
    .filter(({ label, hint = '', group = '' }) => holdsEveryWord(`${label} ${hint} ${group}`, search))
    .toSorted((a, b) => rank(a) - rank(b))
    .map((option) => ({ ...option, group: undefined }));
}

function OptionList({ label, options, selected, empty, onSelect }: Omit<PickerProps, 'trigger'>) {
  const [search, setSearch] = useState('');
  const found = findOptions(options, search.trim());
  const groups = [...new Set(found.map((option) => option.group))];
  return (
    <Command label={label} shouldFilter={false} defaultValue={selected} loop>
      <div className={styles.search}>
        <Icon name="search" />
        <Command.Input placeholder={label} value={search} onValueChange={setSearch} />
      </div>
      <Command.List className={styles.options}>
        <Command.Empty className={styles.empty}>{empty ?? 'Nothing matches.'}</Command.Empty>
        {groups.map((group) => (
          <Command.Group key={group ?? ''} heading={group && <div className={styles.heading}>{group}</div>}>
            {found
              .filter((option) => option.group === group)
              .map((option) => (
                <Command.Item key={option.value} value={option.value} className={styles.item} onSelect={onSelect}>
                  <span className={styles.itemText}>
                    {option.label} {option.hint && <span className={styles.hint}>{option.hint}</span>}
                  </span>
                  {option.badge}
                  {option.value === selected && <Icon name="check" />}
                </Command.Item>
              ))}
          </Command.Group>
        ))}
      </Command.List>
    </Command>
  );
}

/** A searchable list behind a button. */
export function Picker({ trigger, onOpen, onSelect, ...list }: PickerProps) {
  const [open, setOpen] = useState(false);
  function handleOpenChange(opening: boolean) {
    setOpen(opening);
    if (opening) onOpen?.();
  }
  function handleSelect(value: string) {
    setOpen(false);
    onSelect(value);
  }
  return (
    <Popover.Root open={open} onOpenChange={handleOpenChange}>
      <Popover.Trigger asChild>{trigger}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={list.label}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          className={styles.picker}
        >
          <OptionList {...list} onSelect={handleSelect} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
