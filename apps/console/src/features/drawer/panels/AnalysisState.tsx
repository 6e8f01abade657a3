import { Failure } from '#services/errors/Failure';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Section } from '@parapet/ui/layout/Section';
import { Spinner } from '@parapet/ui/states/Spinner';
import type { UseQueryResult } from '@tanstack/react-query';
import { FlaskConical, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '../parts/Panel';
import { usePolling } from './usePolling';

interface AnalysisStateProps<Result> {
  query: UseQueryResult<Result, unknown>;
  /** Offered when the object was never analysed. */
  action?: ReactNode;
  children: (result: Result) => ReactNode;
}

export function NotAnalysed({ action }: { action?: ReactNode }) {
  const { t } = useTranslation('objects', { keyPrefix: 'analysis' });
  return (
    <EmptyState icon={FlaskConical} title={t('none')} action={action}>
      {t('noneHint')}
    </EmptyState>
  );
}

/** The states that sandbox, capability and process analyses share, around the finished result. */
export function AnalysisState<Result extends { status: Schemas['AnalysisStatus'] }>({
  query,
  action,
  children,
}: AnalysisStateProps<Result>) {
  const { t } = useTranslation('objects', { keyPrefix: 'analysis' });
  const { hasGivenUp, resume } = usePolling(query);

  function show(result: Result) {
    switch (result.status) {
      case 'done':
        return children(result);
      case 'notFound':
        return <NotAnalysed action={action} />;
      case 'processing':
        if (query.isError) return <Failure error={query.error} onRetry={resume} />;
        return (
          <EmptyState
            icon={Hourglass}
            title={t('processing')}
            action={
              hasGivenUp && (
                <Button variant="secondary" onClick={resume}>
                  {t('checkAgain')}
                </Button>
              )
            }
          >
            {t(hasGivenUp ? 'slow' : 'processingHint')}
          </EmptyState>
        );
      default:
        return (
          <Section>
            <Spinner label={t('processing')} />
          </Section>
        );
    }
  }

  return <Panel query={query}>{show}</Panel>;
}
