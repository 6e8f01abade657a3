import { useHasExtension } from '#platform/account';
import { api } from '#platform/api/client';
import { Loaded } from '#platform/api/Loaded';
import { useUrlState, PAGE_SIZE } from '#platform/lists/useUrlState';
import { NeedsExtension } from '#platform/NeedsExtension';
import { usePeriod } from '#platform/period';
import { useSubPath } from '#platform/useSubPath';
import { links } from '#routes/links';
import { readSearch } from '@parapet/domain/indicators/recognise';
import { OBJECT_KINDS } from '@parapet/domain/trail';
import { buttonClass } from '@parapet/ui/Button';
import { Card } from '@parapet/ui/Card';
import { EmptyState } from '@parapet/ui/EmptyState';
import { Page } from '@parapet/ui/Page';
import { PageHeader } from '@parapet/ui/PageHeader';
import { Tabs } from '@parapet/ui/Tabs';
import { ListChecks, SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ExportResults } from './ExportResults';
import { LookupPage } from './lookup/LookupPage';
import { Reading } from './Reading';
import { ResultTable } from './ResultTable';

const ALL = 'all';

function Results({ keyword }: { keyword: string }) {
  const { t } = useTranslation(['search', 'common']);
  const { from, to } = usePeriod();
  const { chosen, offset, update } = useUrlState();
  const [kind] = chosen('kind', OBJECT_KINDS);
  const results = api.useQuery(
    'get',
    '/ui/ext/v1/search',
    { params: { query: { keyword, kind, from, to, offset, limit: PAGE_SIZE } } },
    // The tabs stay in place, and keep the focus, while another kind or page loads.
    { placeholderData: (previous) => previous },
  );

  return (
    <Card flush>
      <Loaded
        query={results}
        isEmpty={({ counts }) => counts.length === 0}
        skeleton={<ResultTable />}
        empty={
          <EmptyState icon={SearchX} title={t('none.title')}>
            {t('none.hint')}
          </EmptyState>
        }
      >
        {({ counts }) => (
          <Tabs
            label={t('kinds')}
            value={kind ?? ALL}
            onChange={(id) => update({ kind: id === ALL ? undefined : id })}
            tabs={[
              { id: ALL, label: t('all'), count: counts.reduce((sum, row) => sum + row.count, 0) },
              ...OBJECT_KINDS.map((id) => ({
                id,
                label: t(`common:kind.${id}`),
                count: counts.find((row) => row.kind === id)?.count ?? 0,
              })).filter((tab) => tab.count > 0 || tab.id === kind),
            ]}
          >
            <ResultTable results={results.isPlaceholderData ? undefined : results.data} />
          </Tabs>
        )}
      </Loaded>
    </Card>
  );
}

function ResultsPage() {
  const { t } = useTranslation('search');
  const { keyword, indicator } = readSearch(useUrlState().params.get('keyword') ?? '');
  const period = usePeriod();
  const [hasSearch, hasLookup] = [useHasExtension('search'), useHasExtension('lookup')];
  const actions = (
    <>
      {hasLookup && (
        <Link className={buttonClass('secondary')} to={links.lookup(period)}>
          <ListChecks size={15} aria-hidden />
          {t('lookup.title')}
        </Link>
      )}
      {hasSearch && <ExportResults keyword={keyword} />}
    </>
  );

  return (
    <Page>
      <PageHeader
        title={t('title')}
        subtitle={keyword ? t('for', { keyword }) : t('everything')}
        actions={actions}
      />
      <NeedsExtension name="search">
        {indicator && <Reading indicator={indicator} />}
        <Results key={keyword} keyword={keyword} />
      </NeedsExtension>
    </Page>
  );
}

export function SearchPage() {
  return useSubPath()[0] === 'lookup' ? <LookupPage /> : <ResultsPage />;
}
