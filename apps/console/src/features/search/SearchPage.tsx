import { useHasExtension } from '#platform/account';
import { useUrlState } from '#platform/lists/useUrlState';
import { NeedsExtension } from '#platform/NeedsExtension';
import { usePeriod } from '#platform/period';
import { useSubPath } from '#platform/useSubPath';
import { links } from '#routes/links';
import { ImportState } from '#services/coverage/ImportState';
import { useOnlyEvents } from '#services/offers/useOnlyEvents';
import { readSearch } from '@parapet/domain/indicators/recognise';
import { buttonClass } from '@parapet/ui/Button';
import { Page } from '@parapet/ui/Page';
import { PageHeader } from '@parapet/ui/PageHeader';
import { ListChecks } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ExportResults } from './ExportResults';
import { LookupPage } from './lookup/LookupPage';
import { Reading } from './Reading';
import { Results } from './Results';

function ResultsPage() {
  const { t } = useTranslation('search');
  const { keyword, indicator } = readSearch(useUrlState().params.get('keyword') ?? '');
  const period = usePeriod();
  const [hasSearch, hasLookup] = [useHasExtension('search'), useHasExtension('lookup')];
  const onlyEvents = useOnlyEvents();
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
        {onlyEvents && <ImportState />}
        {indicator && <Reading indicator={indicator} />}
        <Results key={keyword} keyword={keyword} />
      </NeedsExtension>
    </Page>
  );
}

export function SearchPage() {
  return useSubPath()[0] === 'lookup' ? <LookupPage /> : <ResultsPage />;
}
