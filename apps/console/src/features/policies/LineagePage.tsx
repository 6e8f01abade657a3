import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { ObjectGraph } from '#services/graph/ObjectGraph';
import { DetailPage } from '#services/lists/DetailPage';
import { useFormat } from '#services/time/useFormat';
import { DASH } from '#services/time/formats';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Mono } from '@parapet/ui/content/Mono';
import { Stack } from '@parapet/ui/layout/Stack';
import { Table } from '@parapet/ui/table/Table';
import { Lock } from 'lucide-react';
import { useTranslation } from 'react-i18next';

const objectOf = (kind: 'host' | 'user', id?: string | null, name?: string | null) =>
  id ? <ObjectLink object={{ kind, id, name: name ?? id }} /> : (name ?? DASH);

function Lineage({ movements, edgeId }: Schemas['DataLineage'] & { edgeId?: string }) {
  const { t } = useTranslation('policies');
  const format = useFormat();
  const nodes = movements.map(({ file, node }) => ({
    ...file,
    context: { edges: node.edgeId },
    note: node.fullUri ?? undefined,
  }));
  const edges = movements.flatMap(({ sourceEdgeId, node }, target) => {
    const source = movements.findIndex((other) => other.node.edgeId === sourceEdgeId);
    const label = t(node.osUser ? 'lineage.copiedBy' : 'lineage.copied', { user: node.osUser });
    return source < 0 ? [] : { source, target, label };
  });

  return (
    <>
      <ObjectGraph title={t('lineage.graph')} nodes={nodes} edges={edges} />
      <Card flush>
        <Table
          label={t('lineage.movements')}
          rows={movements.map(({ node }) => node)}
          rowKey={(node) => node.edgeId}
          selectedKey={edgeId}
          columns={[
            {
              id: 'time',
              header: t('lineage.time'),
              width: 164,
              cell: (node) => format.dateTime(node.trackTime),
            },
            {
              id: 'uri',
              header: t('lineage.place'),
              wrap: true,
              cell: (node) => <Mono>{node.fullUri ?? DASH}</Mono>,
            },
            {
              id: 'host',
              header: t('lineage.host'),
              width: 130,
              cell: (node) => objectOf('host', node.endpointGuid, node.endpointHostName),
            },
            {
              id: 'user',
              header: t('lineage.user'),
              width: 130,
              cell: (node) => objectOf('user', node.osUserId, node.osUser),
            },
            {
              id: 'policies',
              header: t('lineage.policies'),
              width: '20%',
              wrap: true,
              cell: ({ matchedPolicies = [] }) => (
                <Stack gap={2} align="start">
                  {matchedPolicies.map(({ policyId, policyName }) => (
                    <Link key={policyId} to={links.dataPolicy({ policyId })}>
                      {policyName}
                    </Link>
                  ))}
                </Stack>
              ),
            },
          ]}
        />
      </Card>
    </>
  );
}

export function LineagePage(query: { edgeId?: string; entryId?: string }) {
  const { t } = useTranslation(['policies', 'common']);
  if (useAuth().rights.dataPolicy?.view_data_lineage !== 1) {
    return (
      <EmptyState
        icon={Lock}
        titleAs="h1"
        title={t('lineage.title')}
        action={<Link to={links.dataPolicy()}>{t('all')}</Link>}
      >
        {t('common:error.forbidden')}
      </EmptyState>
    );
  }
  return (
    <DetailPage
      title={t('lineage.title')}
      name={({ movements: [first] }) =>
        first ? t('lineage.of', { name: first.file.name }) : t('lineage.title')
      }
      subtitle={t('lineage.subtitle')}
      extension="dataLineage"
      query={api.queryOptions('get', '/ui/ext/v1/data-lineage', { params: { query } })}
      back={{ to: links.dataPolicy(), label: t('all') }}
    >
      {({ movements }) => <Lineage movements={movements} edgeId={query.edgeId} />}
    </DetailPage>
  );
}
