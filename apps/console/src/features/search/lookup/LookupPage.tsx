import { links } from '#routes/links';
import { Link } from '#services/navigation/navigate';
import { usePeriod } from '#services/period/period';
import { useUrlState } from '#services/lists/useUrlState';
import { useFileDrop, useStartLookup } from '#services/lookup/lookup-intake';
import { NeedsExtension } from '#services/account/NeedsExtension';
import type { PageHandle } from '#services/navigation/feature-routes';
import { useOnlyEvents } from '#services/account/offers';
import { needsLookup } from '@parapet/domain/indicators/indicator';
import { Button, buttonClass } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import i18next from 'i18next';
import { useTranslation } from 'react-i18next';
import styles from '../search.module.css';
import { LookupForm } from './LookupForm';
import { LookupNotices } from './LookupNotices';
import { LookupResults } from './LookupResults';
import { LookupTable } from './LookupTable';
import { SkippedValues } from './SkippedValues';
import { useLookUp } from './useLookUp';

function Lookup() {
  const { t } = useTranslation(['search', 'common']);
  const { params, update } = useUrlState();
  const intro = useOnlyEvents() ? 'logs.intro' : 'lookup.intro';
  const lookupId = params.get('list');
  const period = usePeriod();
  const { run, text, setText, isBusy, retry, include } = useLookUp();
  const { data: outcome, variables: order } = run;
  const notices = <LookupNotices run={run} retry={retry} />;
  const skipped = !!outcome?.skipped?.length && (
    <SkippedValues skipped={outcome.skipped} onInclude={include} />
  );

  if (isBusy) {
    return (
      <>
        <PageHeader title={t('lookup.title')} subtitle={t('lookup.busy')} />
        <Card flush>
          <LookupTable />
        </Card>
      </>
    );
  }

  if (!lookupId) {
    return (
      <>
        <PageHeader title={t('lookup.title')} subtitle={t(intro)} />
        {notices}
        {outcome?.problem && skipped}
        <LookupForm text={text} onChange={setText} />
      </>
    );
  }

  const own = outcome?.lookupId === lookupId ? outcome : undefined;
  const hasText = own && order?.source === text;
  const backToForm = () => {
    if (!hasText) setText('');
    update({ list: undefined, show: undefined, skipped: undefined });
  };
  const actions = (
    <>
      {hasText && !needsLookup(text) && (
        <Link className={buttonClass('secondary')} to={links.phraseSearch(text.trim(), period)}>
          {t('lookup.asText')}
        </Link>
      )}
      <Button onClick={backToForm}>{t(hasText ? 'lookup.edit' : 'lookup.new')}</Button>
    </>
  );
  return (
    <LookupResults lookupId={lookupId} reading={own} action={actions}>
      {/* Including more may have failed. */}
      {!!order?.included.length && notices}
      {own && skipped}
    </LookupResults>
  );
}

function LookupPage() {
  const drop = useFileDrop(useStartLookup());
  return (
    <div className={styles.dropZone} {...drop}>
      <Page>
        <NeedsExtension name="lookup">
          <Lookup />
        </NeedsExtension>
      </Page>
    </div>
  );
}

const handle: PageHandle = { crumb: () => i18next.t('search:lookup.title') };

export const lookupRoute = { Component: LookupPage, handle };
