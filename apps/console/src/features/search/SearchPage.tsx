import { useHasExtension } from '#services/account/account';
import { useUrlState } from '#services/lists/useUrlState';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { usePeriod } from '#services/period/period';
import { links } from '#routes/links';
import { ImportState } from '#services/coverage/ImportState';
import { useOnlyEvents } from '#services/account/offers';
import { Link } from '#services/navigation/navigate';
import { readSearch } from '@parapet/domain/indicators/recognise';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { ListChecks } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ExportResults } from './ExportResults';
import { Reading } from './Reading';
import { Results } from './Results';

export function SearchPage() {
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
