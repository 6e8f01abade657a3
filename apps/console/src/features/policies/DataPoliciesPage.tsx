import { useAuth, useHasExtension } from '#services/account/account';
import { badgeColumn, countColumn, timeColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { useUrlState } from '#services/lists/useUrlState';
import { Ago } from '#services/time/Ago';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { Inline } from '@parapet/ui/layout/Inline';
import { useTranslation } from 'react-i18next';
import { DataPolicyPage } from './DataPolicyPage';
import { LineagePage } from './LineagePage';

type Row = Schemas['DataPolicy'];

function LastMatch({ policy: { lastMatch, lastEdgeId } }: { policy: Row }) {
  const { t } = useTranslation('policies');
  const hasRight = useAuth().rights.dataPolicy?.view_data_lineage === 1;
  const seesLineage = useHasExtension('dataLineage') && hasRight;
  return (
    <Inline justify="between" wrap={false}>
      <Ago time={lastMatch} />
      {seesLineage && lastEdgeId && (
        <Link to={links.dataPolicy({ edgeId: lastEdgeId })}>{t('lineage.open')}</Link>
      )}
    </Inline>
  );
}

export function DataPoliciesPage() {
  const { t } = useTranslation('policies');
  const { params } = useUrlState();
  const policyId = params.get('policyId');
  const edgeId = params.get('edgeId') || params.get('sourceId') || undefined;
  const entryId = params.get('entryId') || undefined;
  if (policyId) return <DataPolicyPage id={policyId} />;
  if (edgeId ?? entryId) return <LineagePage edgeId={edgeId} entryId={entryId} />;

  return (
    <ListPage
      title={t('data.title')}
      subtitle={t('data.subtitle')}
      extension="policies"
      path="/ui/ext/v1/data-policies"
      sort={{ id: 'name', order: 'asc' }}
      rowKey={({ id }) => id}
      opens={({ id }) => links.dataPolicy({ policyId: id })}
      columns={[
        {
          id: 'name',
          header: t('name'),
          wrap: true,
          sortable: true,
          value: (row) => row.name,
          cell: ({ id, name }) => <Link to={links.dataPolicy({ policyId: id })}>{name}</Link>,
        },
        badgeColumn<Row>('status', t('status'), ({ settings }) =>
          settings.enabled ? [t('on'), 'low'] : [t('off'), 'neutral'],
        ),
        { id: 'dataType', header: t('data.type'), value: (row) => row.dataType },
        {
          id: 'action',
          header: t('data.action'),
          width: 116,
          value: ({ settings }) => t(`data.${settings.action}`),
        },
        countColumn('matchCount', t('data.matches')),
        {
          ...timeColumn<Row>('lastMatch', t('data.lastMatch'), (row) => row.lastMatch),
          width: '22%',
          wrap: true,
          cell: (row) => <LastMatch policy={row} />,
        },
      ]}
    />
  );
}
