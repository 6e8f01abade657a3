import { describeError, traceLine } from '#services/errors/describe-error';
import { useUrlState } from '#services/lists/useUrlState';
import { useFileDrop, useLookupIntake, useStartLookup } from '#services/lookup/lookup-intake';
import { NeedsExtension } from '#services/account/NeedsExtension';
import type { PageHandle } from '#services/navigation/feature-routes';
import { useOnlyEvents } from '#services/account/offers';
import { LOOKUP_LIMITS } from '@parapet/domain/indicators/indicator';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Notice } from '@parapet/ui/states/Notice';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import i18next from 'i18next';
import { useTranslation } from 'react-i18next';
import styles from '../search.module.css';
import { LookupForm } from './LookupForm';
import { LookupResults } from './LookupResults';
import { LookupTable } from './LookupTable';
import { useLookUp } from './useLookUp';

function Lookup() {
  const { t } = useTranslation(['search', 'common']);
  const { params, update } = useUrlState();
  const intro = useOnlyEvents() ? 'logs.intro' : 'lookup.intro';
  const lookupId = params.get('list');
  const { run, text, setText, isBusy } = useLookUp();
  const { data: outcome, error, variables: source = '' } = run;
  const overlong = !!outcome?.overlong && (
    <Notice tone="warning">
      {t('lookup.overlong', { count: outcome.overlong, limit: LOOKUP_LIMITS.valueLength })}
    </Notice>
  );

  if (lookupId) {
    const isOwn = outcome?.lookupId === lookupId;
    const hasText = isOwn && source === text;
    const backToForm = () => {
      if (!hasText) setText('');
      update({ list: undefined, show: undefined });
    };
    return (
      <LookupResults
        lookupId={lookupId}
        repeats={isOwn ? outcome.repeats : undefined}
        action={<Button onClick={backToForm}>{t(hasText ? 'lookup.edit' : 'lookup.new')}</Button>}
        notice={isOwn && overlong}
      />
    );
  }

  return (
    <>
      <PageHeader title={t('lookup.title')} subtitle={t(isBusy ? 'lookup.busy' : intro)} />
      {!isBusy && outcome?.problem && (
        <Notice
          tone="error"
          title={t(`lookup.${outcome.problem}.title`, { limit: LOOKUP_LIMITS.indicators })}
        >
          {typeof source !== 'string' && `${source.name}: `}
          {t(`lookup.${outcome.problem}.hint`)}
        </Notice>
      )}
      {!isBusy && outcome?.problem && overlong}
      {!isBusy && error && (
        <Notice
          tone="error"
          title={t('lookup.failed')}
          actions={
            <Button onClick={() => useLookupIntake.setState({ source })}>
              {t('common:retry')}
            </Button>
          }
        >
          {describeError(error)} {traceLine(error)}
        </Notice>
      )}
      {isBusy ? (
        <Card flush>
          <LookupTable />
        </Card>
      ) : (
        <LookupForm text={text} onChange={setText} />
      )}
    </>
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
