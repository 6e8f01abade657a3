import { useHasExtension } from '#services/account/account';
import { useUrlState } from '#services/lists/useUrlState';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { useShowsPeriod } from '#services/period/address';
import { usePeriod } from '#services/period/period';
import { links } from '#routes/links';
import { ImportState } from '#services/coverage/ImportState';
import { useOnlyEvents } from '#services/account/offers';
import { Link } from '#services/navigation/navigate';
import { useStartLookup } from '#services/lookup/lookup-intake';
import { isRange } from '@parapet/domain/indicators/indicator';
import { alertIdIn, namedInSearch, readSearch } from '@parapet/domain/indicators/read-search';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { ListChecks } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { AlertReading } from './AlertReading';
import { ExportResults } from './ExportResults';
import { Reading } from './Reading';
import { Results } from './Results';

function ToLookup({ text }: { text: string }) {
  const startLookup = useStartLookup();
  // Back must not come to this page, which would only lead on again.
  const start = useEffectEvent(() => startLookup(text, { replace: true }));
  useEffect(() => start(), []);
  return null;
}

export function SearchPage() {
  const { t } = useTranslation('search');
  const { params } = useUrlState();
  const typed = params.get('keyword') ?? '';
  const { keyword, indicator } = readSearch(typed);
  const named = indicator ? [] : namedInSearch(typed);
  const period = usePeriod();
  useShowsPeriod();
  const [hasSearch, hasLookup] = [useHasExtension('search'), useHasExtension('lookup')];
  const onlyEvents = useOnlyEvents();
  if (hasLookup && named.length > 1 && params.get('as') !== 'text') {
    return <ToLookup key={typed} text={typed} />;
  }

  const alertId = alertIdIn(keyword);
  const results = (
    <Results key={keyword} keyword={keyword} isText={!indicator || !isRange(indicator)} />
  );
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
        {named.map((each) => (
          <Reading key={each.value} indicator={each} isPart />
        ))}
        {alertId ? <AlertReading id={alertId}>{results}</AlertReading> : results}
      </NeedsExtension>
    </Page>
  );
}
