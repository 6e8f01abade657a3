import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { CaseLinks } from '#services/cases/CaseLinks';
import { Button } from '@parapet/ui/controls/Button';
import { Stack } from '@parapet/ui/layout/Stack';
import { Notice } from '@parapet/ui/states/Notice';
import { useQueries } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Source } from './source';

/** As many as an address has room for. */
const IDS_A_CALL = 250;
const MOST_NAMED = 5;

/** Which cases would lose records with these sources, and a warning that says so. */
export function useCitingCases(sources: Source[]) {
  const { t } = useTranslation(['toCase', 'common']);
  const calls = useHasExtension('cases') ? Math.ceil(sources.length / IDS_A_CALL) : 0;
  const queries = useQueries({
    queries: Array.from({ length: calls }, (_, call) => {
      const sourceId = sources
        .slice(call * IDS_A_CALL, (call + 1) * IDS_A_CALL)
        .map(({ id }) => id);
      const params = { query: { sourceId, limit: 1000 } };
      return api.queryOptions('get', '/ui/ext/v1/cases', { params }, { gcTime: 0 });
    }),
  });
  const found = queries.flatMap(({ data }) => data?.items ?? []);
  const cases = [...new Map(found.map((each) => [each.id, each])).values()];
  const failed = queries.filter(({ isLoadingError }) => isLoadingError);
  const retry = (
    <Button size="small" onClick={() => failed.forEach(({ refetch }) => void refetch())}>
      {t('common:retry')}
    </Button>
  );

  const warning = (
    <>
      {cases.length > 0 && (
        <Notice tone="warning" title={t('citing.title', { count: cases.length })}>
          <Stack gap={8}>
            <p>{t('citing.hint')}</p>
            <CaseLinks items={cases.slice(0, MOST_NAMED)} total={cases.length} />
          </Stack>
        </Notice>
      )}
      {failed.length > 0 && (
        <Notice tone="warning" actions={retry}>
          {t('citing.unknown')}
        </Notice>
      )}
    </>
  );
  return { isAsking: queries.some(({ isPending }) => isPending), warning };
}
