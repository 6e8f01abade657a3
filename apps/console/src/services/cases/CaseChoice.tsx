import { Muted } from '@parapet/ui/content/Muted';
import { RadioGroup } from '@parapet/ui/controls/RadioGroup';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { Search } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '#services/api/Loaded';
import styles from './cases.module.css';
import { NEW_CASE, type useCaseChoices } from './useCaseChoices';

interface CaseChoiceProps extends ReturnType<typeof useCaseChoices> {
  keyword: string;
  onSearch: (keyword: string) => void;
  onPick: (id: string) => void;
}

export function CaseChoice({ query, cases, chosen, keyword, onSearch, onPick }: CaseChoiceProps) {
  const { t } = useTranslation(['toCase', 'common']);
  const options = cases.map(({ id, name, status, owner }) => ({
    value: id,
    label: name,
    hint: [id, t(`status.${status}`), owner?.name].filter(Boolean).join(' · '),
  }));
  return (
    <>
      <TextInput
        type="search"
        icon={Search}
        aria-label={t('find')}
        placeholder={t('find')}
        maxLength={200}
        value={keyword}
        onChange={({ target }) => onSearch(target.value)}
        // It would save to whichever case the last answer happened to list first.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Loaded query={query} skeleton={<Skeleton lines={3} label={t('common:loading')} />}>
        {({ total }) => (
          <div className={styles.choices}>
            <RadioGroup
              label={t('case')}
              options={[{ value: NEW_CASE, label: t('newCase') }, ...options]}
              value={chosen?.id ?? NEW_CASE}
              onValueChange={onPick}
            />
            {total === 0 && <Muted small>{t(keyword.trim() ? 'noneFound' : 'noneOpen')}</Muted>}
            {total > cases.length && (
              <Muted small>{t('more', { number: total - cases.length })}</Muted>
            )}
          </div>
        )}
      </Loaded>
    </>
  );
}
