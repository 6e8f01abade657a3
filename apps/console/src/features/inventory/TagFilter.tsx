import { api } from '#services/api/client';
import { useUrlState } from '#services/lists/useUrlState';
import { Button } from '@parapet/ui/controls/Button';
import { MultiSelect } from '@parapet/ui/controls/MultiSelect';
import { useTranslation } from 'react-i18next';

const keyOf = (label: string | null, value: string | null) =>
  JSON.stringify([label, value]).toLowerCase();

/** Narrows the endpoints to one of the company's tags, as a link from Tag management does. */
export function TagFilter() {
  const { t } = useTranslation(['inventory', 'common']);
  const { params, update } = useUrlState();
  const known = api.useQuery('get', '/ui/ext/v1/tags');
  if (known.isLoadingError) {
    return (
      <Button variant="link" busy={known.isFetching} onClick={() => void known.refetch()}>
        {t('endpoints.tagsFailed')}
      </Button>
    );
  }

  const options = (known.data?.items ?? []).flatMap(({ labelName: tagLabel, tagValues }) =>
    tagValues.map(({ value: tagValue }) => ({
      value: keyOf(tagLabel, tagValue),
      label: `${tagLabel}: ${tagValue}`,
      tagLabel,
      tagValue,
    })),
  );
  const current = keyOf(params.get('tagLabel'), params.get('tagValue'));

  function choose(ticked: string[]) {
    const next = options.find(({ value }) => value !== current && ticked.includes(value));
    update({ tagLabel: next?.tagLabel, tagValue: next?.tagValue });
  }

  return (
    <MultiSelect
      label={t('endpoints.tag')}
      options={options}
      value={options.some(({ value }) => value === current) ? [current] : []}
      onChange={choose}
      clearLabel={t('common:clear')}
    />
  );
}
