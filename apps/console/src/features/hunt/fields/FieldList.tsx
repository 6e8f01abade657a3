import { Loaded } from '#services/api/Loaded';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { Popover } from '@parapet/ui/layers/Popover';
import type { UseQueryResult } from '@tanstack/react-query';
import { ListFilter } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../hunt.module.css';
import type { Scope } from '../useMatches';
import { FieldGroup } from './FieldGroup';
import { TopValues } from './TopValues';

interface FieldListProps {
  scope: Scope;
  fields: UseQueryResult<Schemas['EventFieldList'], unknown>;
  /** The first rows, whose fields are listed before the others. */
  rows?: readonly Schemas['HuntEvent'][];
  columns: string[];
}

export function FieldList({ scope, fields, rows = [], columns }: FieldListProps) {
  const { t } = useTranslation('hunt');
  const [keyword, setKeyword] = useState('');
  const [open, setOpen] = useState<{ name: string; anchor: HTMLElement }>();
  const inRows = new Set(rows.flatMap((row) => [row.common, row.fields].flatMap(Object.keys)));
  const isInRows = (name: string) => rows.length === 0 || inRows.has(name);
  const close = () => setOpen(undefined);

  function groupsOf({ fields }: Schemas['EventFieldList']) {
    const listed = fields.filter(({ name, occurs }) => occurs && !columns.includes(name));
    const names = (holds: (field: (typeof fields)[number]) => boolean) =>
      listed.filter(holds).map(({ name }) => name);
    const groups = {
      columns,
      commonFields: names(({ name, common }) => common && isInRows(name)),
      ownFields: names(({ name, common }) => !common && isInRows(name)),
      others: names(({ name }) => !isInRows(name)),
    };
    return (Object.keys(groups) as (keyof typeof groups)[])
      .map((id) => ({
        id,
        names: groups[id].filter((name) =>
          name.toLowerCase().includes(keyword.trim().toLowerCase()),
        ),
      }))
      .filter(({ names }) => names.length > 0);
  }

  return (
    <section aria-label={t('fields.title')} className={styles.fields}>
      <TextInput
        icon={ListFilter}
        aria-label={t('fields.filter')}
        placeholder={t('fields.filter')}
        value={keyword}
        onChange={({ target }) => setKeyword(target.value)}
      />
      <div className={styles.groups}>
        <Loaded
          query={fields}
          isEmpty={(list) => groupsOf(list).length === 0}
          empty={<Muted>{t('fields.none')}</Muted>}
        >
          {(list) =>
            groupsOf(list).map(({ id, names }) => (
              <FieldGroup
                key={id}
                title={t(`fields.${id}`)}
                names={names}
                openName={open?.name}
                onOpen={(name, anchor) =>
                  setOpen(open?.name === name ? undefined : { name, anchor })
                }
              />
            ))
          }
        </Loaded>
      </div>
      {open && (
        <Popover key={open.name} anchor={open.anchor} label={open.name} width={420} onClose={close}>
          <TopValues scope={scope} field={open.name} columns={columns} onDone={close} />
        </Popover>
      )}
    </section>
  );
}
