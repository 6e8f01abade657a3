import { Muted } from '@parapet/ui/content/Muted';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Node } from './rows';
import styles from './tree.module.css';
import { useTreeAddress } from './useTreeAddress';

export function ChildFilter({ parent, matches }: { parent: Node; matches?: number }) {
  const { t } = useTranslation('processTree');
  const { filter, update } = useTreeAddress();
  const { keyword = '', alerted = false } = filter;
  const [draft, setDraft] = useState({ text: keyword, over: keyword });
  const text = draft.over === keyword ? draft.text : keyword;
  // A closed process would hide what the filter finds.
  const apply = (changes: Record<string, string | undefined>) =>
    update({
      ...changes,
      hide: new URLSearchParams(location.search).getAll('hide').filter((id) => id !== parent.id),
    });
  const label = t('filter.label', { name: parent.name });

  return (
    <form
      role="search"
      aria-label={label}
      className={styles.filter}
      onSubmit={(event) => {
        event.preventDefault();
        setDraft({ text: text.trim(), over: text.trim() });
        apply({ keyword: text.trim() });
      }}
    >
      <TextInput
        type="search"
        icon={Search}
        width={280}
        maxLength={1000}
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={({ target: { value } }) => {
          setDraft({ text: value, over: value ? keyword : '' });
          if (!value && keyword) apply({ keyword: undefined });
        }}
      />
      <Checkbox
        label={t('filter.alerted')}
        checked={alerted}
        onChange={({ target }) => apply({ alerted: target.checked ? '1' : undefined })}
      />
      <span role="status" className={styles.end}>
        {(keyword || alerted) && matches !== undefined && (
          <Muted small>{t('filter.matches', { matches, total: parent.childCount })}</Muted>
        )}
      </span>
    </form>
  );
}
