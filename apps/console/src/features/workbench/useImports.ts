import { refreshSoon } from '#services/api/query-client';
import { useCoverage } from '#services/coverage/useCoverage';
import { useLiveMessage } from '#services/live/messages';

/** Whether an import is running. While one is, the coverage refreshes the alerts as it grows. */
export function useImports(): boolean {
  const isImporting = useCoverage().data?.importing !== undefined;
  // Other news, such as changed rules, leaves the coverage as it was.
  useLiveMessage({ app: 'sources', type: 'import' }, () => {
    if (isImporting) return;
    refreshSoon(
      '/ui/ext/v1/alerts',
      '/ui/ext/v1/alert-groups',
      '/ui/ext/v1/alert-histogram',
      '/ui/ext/v1/alerts/{id}',
      '/ui/ext/v1/alerts/{id}/events',
    );
  });
  return isImporting;
}
