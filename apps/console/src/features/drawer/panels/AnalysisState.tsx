import { Failure } from '#services/errors/Failure';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Section } from '@parapet/ui/layout/Section';
import { Spinner } from '@parapet/ui/states/Spinner';
import { useQuery, type QueryKey, type UseQueryOptions } from '@tanstack/react-query';
import { FlaskConical, Hourglass } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '../parts/Panel';

const POLL_MS = 5_000;
const PATIENCE_MS = 5 * 60_000;

interface Analysis {
  status: Schemas['AnalysisStatus'];
}

interface AnalysisStateProps<Result, Reason, Key extends QueryKey> {
  /** From `api.queryOptions`. */
  query: UseQueryOptions<Result, Reason, Result, Key>;
  /** Offered when the object was never analysed. */
  action?: ReactNode;
  children: (result: Result) => ReactNode;
}

/** Asks again while an analysis is processing, for five minutes; `resume` starts another five. */
function useAnalysis<Result extends Analysis, Reason, Key extends QueryKey>(
  options: UseQueryOptions<Result, Reason, Result, Key>,
) {
  const [hasGivenUp, setGivenUp] = useState(false);
  const isAwaited = (result?: Result) => result?.status === 'processing' && !hasGivenUp;
  const query = useQuery({
    ...options,
    refetchInterval: ({ state }) => isAwaited(state.data) && POLL_MS,
    refetchIntervalInBackground: true,
  });

  const isPolling = isAwaited(query.data);
  useEffect(() => {
    if (!isPolling) return;
    const patience = setTimeout(() => setGivenUp(true), PATIENCE_MS);
    return () => clearTimeout(patience);
  }, [isPolling]);

  function resume() {
    setGivenUp(false);
    void query.refetch({ cancelRefetch: false });
  }
  return { query, hasGivenUp, resume };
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
export function AnalysisState<Result extends Analysis, Reason, Key extends QueryKey>({
  query: options,
  action,
  children,
}: AnalysisStateProps<Result, Reason, Key>) {
  const { t } = useTranslation('objects', { keyPrefix: 'analysis' });
  const { query, hasGivenUp, resume } = useAnalysis(options);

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

  return (
    <Panel query={query} freshness={query.data?.status === 'processing' ? null : undefined}>
      {show}
    </Panel>
  );
}
