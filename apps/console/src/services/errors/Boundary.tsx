import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { Failure } from './Failure';
import { isFailedImport, reloadIfChunkIsGone } from './stale-chunks';

function Crashed({ error, resetErrorBoundary }: FallbackProps) {
  const { t } = useTranslation();
  const retry = () => (isFailedImport(error) ? location.reload() : resetErrorBoundary());
  return <Failure error={error} title={t('error.crashed')} onRetry={retry} />;
}

interface BoundaryProps {
  /** Shown while code or translations load. */
  fallback?: ReactNode;
  /** A change of this value gives a crashed part another try. */
  resetKey?: unknown;
  children: ReactNode;
}

/** Keeps a part's loading and its crashes to itself. */
export function Boundary({ fallback, resetKey, children }: BoundaryProps) {
  return (
    <ErrorBoundary FallbackComponent={Crashed} resetKeys={[resetKey]} onError={reloadIfChunkIsGone}>
      <Suspense fallback={fallback}>{children}</Suspense>
    </ErrorBoundary>
  );
}
