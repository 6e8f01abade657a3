import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { FolderPlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { askForCase, useMayEditCases } from './ask-for-case';
import { CaseLinks } from './CaseLinks';

export function CasesOfAlert({ alert: { id, name } }: { alert: Schemas['AlertSummary'] }) {
  const { t } = useTranslation(['toCase', 'common']);
  const mayEdit = useMayEditCases();
  const query = api.useQuery('get', '/ui/ext/v1/cases', { params: { query: { alertId: id } } });
  const add = () => askForCase({ kind: 'alerts', count: 1, alertIds: () => [id], name });
  return (
    <Card
      title={t('cases')}
      actions={
        mayEdit && (
          <Button size="small" icon={FolderPlus} onClick={add}>
            {t('title.object')}
          </Button>
        )
      }
    >
      <Loaded
        query={query}
        skeleton={<Skeleton lines={1} label={t('common:loading')} />}
        isEmpty={({ total }) => total === 0}
        empty={<Muted>{t('inNone')}</Muted>}
      >
        {(cases) => <CaseLinks {...cases} />}
      </Loaded>
    </Card>
  );
}
