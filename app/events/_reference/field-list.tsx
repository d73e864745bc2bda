import { Prose } from '../../_trace/prose';
import { Badge } from '../../_ui/badge';
import type { FieldDoc } from './fields';
import styles from './reference.module.css';

export function FieldList({ fields, matcher }: { fields: FieldDoc[]; matcher?: string }) {
  return (
    <dl className={styles.rows}>
      {fields.map(({ name, type, optional, description }) => (
        <div key={name}>
          <dt>
            <code>{name}</code>
            {name === matcher && <Badge tone="accent">matcher</Badge>}
            {optional && <Badge>optional</Badge>}
          </dt>
          <dd>
            <Prose text={description} />
            <code className={styles.type}>{type}</code>
          </dd>
        </div>
      ))}
    </dl>
  );
}
