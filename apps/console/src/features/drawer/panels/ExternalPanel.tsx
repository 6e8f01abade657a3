import { useOffers } from '#services/account/offers';
import { describeError, traceLine } from '#services/errors/describe-error';
import { ApiError, type PathParams } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Notice } from '@parapet/ui/states/Notice';
import { Section } from '@parapet/ui/layout/Section';
import { Radar, RotateCw, ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Panel } from '../parts/Panel';
import { ExternalReport } from './ExternalReport';
import { useExternalReport } from './useExternalReport';

const KNOWN_ERRORS = [400401, 400403, 400404, 400422, 400429, 502001] as const;

export function ExternalPanel(path: PathParams<'getExternalReport'>) {
  const { t } = useTranslation('objects', { keyPrefix: 'external' });
  const service = useOffers().intelligenceService;
  const { report, ask, refresh } = useExternalReport(path, service !== '');
  const { error } = report;
  const code = KNOWN_ERRORS.find((known) => error instanceof ApiError && error.code === known);
  const reason = error && (
    <>
      {code ? t(`error.${code}`) : describeError(error)}
      <br />
      {code !== 400404 && <small>{traceLine(error)}</small>}
    </>
  );

  const refreshButton = (
    <Button
      variant="secondary"
      size="small"
      icon={RotateCw}
      busy={report.isFetching}
      onClick={refresh}
    >
      {t('refresh')}
    </Button>
  );

  if (service && report.isPending && !report.isFetching) {
    return (
      <EmptyState
        icon={Radar}
        title={t('notAsked')}
        action={
          <Button variant="primary" onClick={ask}>
            {t('ask', { service })}
          </Button>
        }
      >
        {t('askHint', { service })}
      </EmptyState>
    );
  }
  if (code === 400403) {
    return (
      <EmptyState icon={ShieldCheck} title={t('internal')}>
        {t('error.400403')}
      </EmptyState>
    );
  }
  if (error && !report.data) {
    return (
      <EmptyState
        icon={Radar}
        tone={code === 400404 ? undefined : 'error'}
        title={t(code === 400404 ? 'none' : 'failed')}
        action={refreshButton}
      >
        {reason}
      </EmptyState>
    );
  }
  return (
    <>
      {error && (
        <Section>
          <Notice tone="error" title={t('notRefreshed')}>
            {reason}
          </Notice>
        </Section>
      )}
      <Panel query={report} freshness={null}>
        {(data) => <ExternalReport report={data} action={refreshButton} />}
      </Panel>
    </>
  );
}
