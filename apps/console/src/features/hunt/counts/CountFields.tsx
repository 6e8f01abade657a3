import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Completer } from '@parapet/ui/controls/Completer';
import { RadioGroup } from '@parapet/ui/controls/RadioGroup';
import { Toolbar } from '@parapet/ui/layout/Toolbar';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fieldsLike } from '#services/query/fields-like';
import styles from '../hunt.module.css';
import { MOST_COUNT_FIELDS, useHunt } from '../useHunt';

export function CountFields({ fields = [] }: { fields?: Schemas['EventFieldList']['fields'] }) {
  const { t } = useTranslation('hunt', { keyPrefix: 'counts' });
  const { by, rarest, countBy, update } = useHunt();
  const [typed, setTyped] = useState('');
  const offered = fieldsLike(
    fields.filter(({ name }) => !by.includes(name)),
    typed,
  );
  function add(name: string) {
    setTyped('');
    countBy([...by, name]);
  }

  return (
    <Toolbar>
      {by.map((name) => (
        <Button
          key={name}
          icon={X}
          aria-label={t('remove', { name })}
          onClick={() => countBy(by.filter((other) => other !== name))}
        >
          {name}
        </Button>
      ))}
      {by.length < MOST_COUNT_FIELDS && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (offered[0]) add(offered[0].name);
          }}
        >
          <Completer
            icon={Plus}
            aria-label={t('add')}
            placeholder={t('add')}
            listLabel={t('add')}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            completions={offered.map(({ name }) => ({
              id: name,
              label: name,
              onChoose: () => add(name),
            }))}
          />
        </form>
      )}
      <div className={styles.order}>
        <RadioGroup
          inline
          label={t('order')}
          value={rarest ? 'rarest' : 'commonest'}
          onValueChange={(value) => update({ rarest: value === 'rarest' ? '1' : undefined })}
          options={(['commonest', 'rarest'] as const).map((value) => ({ value, label: t(value) }))}
        />
      </div>
    </Toolbar>
  );
}
