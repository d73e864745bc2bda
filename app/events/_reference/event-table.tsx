'use client';

import Link from 'next/link';
import { useState } from 'react';
import { Prose } from '../../_trace/prose';
import { Button } from '../../_ui/button';
import { Input, Select } from '../../_ui/field';
import styles from './event-table.module.css';

export interface EventSummary {
  event: string;
  group: string;
  when: string;
  matcher?: string;
  guarded?: string;
  timeoutS: number;
  timeoutEffect?: string;
  python: boolean;
  /** Further text that a search looks through. */
  keywords: string;
}

const NO_FILTER = { search: '', group: '', blocking: false, python: false };

function fits(row: EventSummary, filter: typeof NO_FILTER): boolean {
  if (filter.group && row.group !== filter.group) return false;
  if ((filter.blocking && !row.guarded) || (filter.python && !row.python)) return false;
  const text = `${row.event} ${row.when} ${row.keywords}`.toLowerCase();
  const words = filter.search.toLowerCase().split(/\s+/);
  return words.every((word) => text.includes(word));
}

function Row({ row }: { row: EventSummary }) {
  return (
    <tr>
      <th scope="row">
        <Link href={`/events/${row.event}`} prefetch={false}>
          {row.event}
        </Link>
        <p>
          <Prose text={row.when} />
        </p>
      </th>
      <td data-label="Matcher">{row.matcher ? <code>{row.matcher}</code> : <small>Ignored</small>}</td>
      <td data-label="Can block">{row.guarded ?? <small>Nothing</small>}</td>
      <td data-label="Timeout">
        <div>
          {row.timeoutS} s{row.timeoutEffect && <p>{row.timeoutEffect}</p>}
        </div>
      </td>
      <td data-label="Python SDK">{row.python ? 'Yes' : <small>No</small>}</td>
    </tr>
  );
}

export function EventTable({ rows, groups }: { rows: EventSummary[]; groups: readonly string[] }) {
  const [filter, setFilter] = useState(NO_FILTER);
  const change = (part: Partial<typeof NO_FILTER>) => setFilter({ ...filter, ...part });
  const shown = rows.filter((row) => fits(row, filter));
  return (
    <>
      <search className={styles.filters}>
        <Input
          type="search"
          aria-label="Search events"
          placeholder="Search by name, purpose or field"
          value={filter.search}
          onChange={({ target }) => change({ search: target.value })}
        />
        <Select aria-label="Group" value={filter.group} onChange={({ target }) => change({ group: target.value })}>
          <option value="">All groups</option>
          {groups.map((group) => (
            <option key={group}>{group}</option>
          ))}
        </Select>
        <label>
          <input
            type="checkbox"
            checked={filter.blocking}
            onChange={({ target }) => change({ blocking: target.checked })}
          />
          Can block
        </label>
        <label>
          <input
            type="checkbox"
            checked={filter.python}
            onChange={({ target }) => change({ python: target.checked })}
          />
          In the Python SDK
        </label>
        <p role="status">
          {shown.length} of {rows.length} events
        </p>
      </search>
      <div className={styles.card}>
        {shown.length === 0 ? (
          <p className={styles.empty}>
            No event fits. <Button onClick={() => setFilter(NO_FILTER)}>Clear the filters</Button>
          </p>
        ) : (
          <table className={styles.table} aria-label="Events">
            <thead>
              <tr>
                {['Event', 'Matcher', 'Can block', 'Timeout', 'Python SDK'].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map((row) => (
                <Row key={row.event} row={row} />
              ))}
            </tbody>
          </table>
        )}
      </div>
    </>
  );
}
