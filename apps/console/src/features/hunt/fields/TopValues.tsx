import { Loaded } from '#services/api/Loaded';
import { useFormat } from '#services/time/useFormat';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { Stack } from '@parapet/ui/layout/Stack';
import { Columns3, Sigma } from 'lucide-react';
import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../hunt.module.css';
import { useHunt } from '../useHunt';
import type { Scope } from '../useMatches';
import { Value } from '../Value';
import { useTopValues } from './useTopValues';

const TOP = 8;

interface TopValuesProps {
  scope: Scope;
  field: string;
  columns: string[];
  onDone: () => void;
}

/** Counted over every match, and not a sample. */
export function TopValues({ scope, field, columns, onDone }: TopValuesProps) {
  const { t } = useTranslation('hunt');
  const { number } = useFormat();
  const { by, countBy, setColumns } = useHunt();
  const isColumn = columns.includes(field);
  const query = useTopValues(scope, field, TOP);
  const then = (action: () => void) => () => {
    action();
    onDone();
  };

  return (
    <Stack gap={10}>
      <Inline justify="between">
        <strong translate="no">{field}</strong>
        {query.data && <Muted small>{t('fields.values', { count: query.data.total })}</Muted>}
      </Inline>
      <Inline>
        <Button
          size="small"
          icon={Columns3}
          data-autofocus
          onClick={then(() =>
            setColumns(isColumn ? columns.filter((name) => name !== field) : [...columns, field]),
          )}
        >
          {t(isColumn ? 'column.remove' : 'column.add')}
        </Button>
        <Button size="small" icon={Sigma} onClick={then(() => countBy([...by, field]))}>
          {t('column.count')}
        </Button>
      </Inline>
      <Loaded
        query={query}
        isEmpty={({ total }) => total === 0}
        empty={<Muted>{t('none.title')}</Muted>}
      >
        {({ items }) => (
          <ul aria-label={t('fields.top')} className={styles.top}>
            {items.map(({ values: [value = null], count }) => (
              <li
                key={JSON.stringify(value)}
                style={{ '--share': count / (items[0]?.count ?? 1) } as CSSProperties}
              >
                <Value field={field} value={value} onDone={onDone} />
                <span>{number(count)}</span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Stack>
  );
}
