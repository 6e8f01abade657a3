import { MultiSelect } from '@parapet/ui/controls/MultiSelect';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { ListFilter } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListFilter as Filter } from './list-types';
import { useUrlState } from './useUrlState';

const TYPING_PAUSE_MS = 250;

/** A list's text filter. The URL's `keyword` follows it once the typing pauses. */
function KeywordFilter({ label, hint = label }: { label: string; hint?: string }) {
  const { params, update } = useUrlState();
  const keyword = params.get('keyword') ?? '';
  const [draft, setDraft] = useState<string>();
  // Once the URL has caught up it leads again, so that Back and "Clear filters" show here.
  if (draft === keyword) setDraft(undefined);

  const apply = useEffectEvent(() => update({ keyword: draft }, { replace: true }));
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => apply(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <TextInput
      type="search"
      icon={ListFilter}
      aria-label={label}
      placeholder={hint}
      maxLength={300}
      value={draft ?? keyword}
      onChange={({ target }) => setDraft(target.value)}
    />
  );
}

export interface ChosenFilter extends Filter {
  value: string[];
  /** A new choice replaces the last. */
  single?: boolean;
}

interface ListFiltersProps {
  /** Without it there is no text filter. */
  keywordLabel?: string;
  /** Stands in the empty box, to say what it looks at. */
  keywordHint?: string;
  filters: ChosenFilter[];
}

/** The controls in a list's toolbar, each kept in the URL under its name. */
export function ListFilters({ keywordLabel, keywordHint, filters }: ListFiltersProps) {
  const { t } = useTranslation();
  const { update } = useUrlState();
  return (
    <>
      {keywordLabel && <KeywordFilter label={keywordLabel} hint={keywordHint} />}
      {filters.map(({ name, single, ...filter }) => (
        <MultiSelect
          key={name}
          {...filter}
          onChange={(values) =>
            update({
              [name]: single ? values.find((value) => !filter.value.includes(value)) : values,
            })
          }
          clearLabel={t('clear')}
        />
      ))}
    </>
  );
}
