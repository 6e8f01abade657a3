import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { Disclosure } from '@parapet/ui/layout/Disclosure';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { useTranslation } from 'react-i18next';
import { Items } from '../parts/Items';
import { LinkToPage } from '../parts/LinkToPage';
import { Panel } from '../parts/Panel';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';

const useSeesLineage = () => useAuth().rights.dataPolicy?.view_data_lineage === 1;

function OriginalFiles({ edgeId }: { edgeId: string }) {
  const { t } = useTranslation('objects', { keyPrefix: 'sensitive' });
  const seesLineage = useSeesLineage();
  const originals = api.useQuery('get', '/public/ddr/lineage/entry', {
    params: { query: { edgeId } },
  });
  return (
    <Loaded
      query={originals}
      isEmpty={({ entries }) => entries.length === 0}
      empty={<Muted>{t('noOriginals')}</Muted>}
    >
      {({ entries }) => (
        <Items label={t('originals')} items={entries}>
          {({ filename, entry_id: entryId, source_id: sourceId }) =>
            seesLineage ? (
              <LinkToPage to={links.dataPolicy({ entryId, sourceId })}>{filename}</LinkToPage>
            ) : (
              filename
            )
          }
        </Items>
      )}
    </Loaded>
  );
}

function Node({ node }: { node: Schemas['LineageNode'] }) {
  const { t } = useTranslation('objects', { keyPrefix: 'sensitive' });
  const cell = useCells();
  const seesLineage = useSeesLineage();
  const { edgeId, endpointGuid } = node;
  const device = (name: string) =>
    endpointGuid ? <LinkToPage to={links.device(endpointGuid)}>{name}</LinkToPage> : name;

  return (
    <>
      <Rows
        rows={[
          { label: t('dataType'), value: node.dataType },
          { label: t('tracked'), value: cell.millis(node.trackTime) },
          { label: t('size'), value: cell.bytes(node.fileSize) },
          { label: t('uri'), value: cell.value(node.fullUri) },
          { label: t('hash'), value: cell.value(node.dataHash) },
          { label: t('endpointGuid'), value: cell.value(endpointGuid, 'host') },
          { label: t('endpointName'), value: shown(node.endpointHostName, device) },
          cell.list(t('endpointIps'), node.endpointIp, (ip) => cell.value(ip, 'ip')),
          { label: t('os'), value: node.osName },
          { label: t('osUser'), value: cell.named(node.osUser, 'user', node.osUserId) },
          cell.list(t('policies'), node.matchedPolicies, ({ policyId, policyName }) => (
            <LinkToPage to={links.dataPolicy({ policyId })}>{policyName}</LinkToPage>
          )),
        ]}
      />
      <Section>
        <Disclosure title={t('originals')}>
          <OriginalFiles edgeId={edgeId} />
        </Disclosure>
        {seesLineage ? (
          <LinkToPage to={links.dataPolicy({ edgeId })}>{t('lineage')}</LinkToPage>
        ) : (
          <Muted>{t('noLineageRight')}</Muted>
        )}
      </Section>
    </>
  );
}

export function SensitiveData({ edgeIds }: { edgeIds: string[] }) {
  const lineage = api.useQuery('post', '/public/ddr/lineage/node-info', {
    body: { edge_ids: edgeIds },
  });
  return (
    <Panel query={lineage} isEmpty={({ nodes }) => nodes.length === 0}>
      {({ nodes: [node] }) => node && <Node node={node} />}
    </Panel>
  );
}
