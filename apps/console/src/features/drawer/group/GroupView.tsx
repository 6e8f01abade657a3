import { useAuth, useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { copyText } from '#services/sharing/clipboard';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { useTrail } from '#services/drawer/useTrail';
import { useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import type { ResponseBody, Schemas } from '@parapet/api-contract';
import { ContextMenu } from '@parapet/ui/layers/ContextMenu';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { useTranslation } from 'react-i18next';
import { defineView, type ViewProps } from '../parts/define-view';
import { Items } from '../parts/Items';
import { Panel } from '../parts/Panel';
import styles from '../parts/parts.module.css';
import { Profile } from '../parts/Profile';
import { useCells } from '../parts/useCells';

function SensitiveFile({ file }: { file: Schemas['SensitiveFile'] }) {
  const { t } = useTranslation('objects');
  const cell = useCells();
  const navigate = useNavigate();
  const { open } = useTrail();
  const seesLineage = useAuth().rights.dataPolicy?.view_data_lineage === 1;
  const canSearch = useHasExtension('search');
  const { sha1, fileName, edgeIds } = file;
  const step = { kind: 'file', id: sha1, context: { edges: edgeIds.join(',') } } as const;

  const items = [
    { label: t('group.profile'), onSelect: () => open(step) },
    { label: t('group.copy'), onSelect: () => void copyText(fileName) },
    {
      label: t('sensitive.lineage'),
      disabled: !seesLineage,
      description: seesLineage ? undefined : t('sensitive.noLineageRight'),
      onSelect: () => void navigate(links.dataPolicy({ edgeId: edgeIds[0] })),
    },
    ...(canSearch
      ? [{ label: t('group.search'), onSelect: () => void navigate(links.globalSearch(fileName)) }]
      : []),
  ];

  return (
    <ContextMenu label={fileName} items={items}>
      <div>
        <ObjectLink wrap object={{ ...step, name: fileName }} />
      </div>
      <div className={styles.caption}>
        <Muted small>
          {[file.dataType, cell.bytes(file.fileSize)].filter(Boolean).join(' · ')}
        </Muted>
      </div>
    </ContextMenu>
  );
}

function GroupProfile({ step, query }: ViewProps<ResponseBody<'getObjectGroup'>>) {
  const { t } = useTranslation('objects', { keyPrefix: 'group' });
  const content = (
    <Panel query={query} isEmpty={({ items }) => items.length === 0}>
      {({ items }) => (
        <Section title={t('files', { total: items.length })}>
          <Muted>{t('hint')}</Muted>
          <Items label={t('files', { total: items.length })} items={items}>
            {(file) => <SensitiveFile file={file} />}
          </Items>
        </Section>
      )}
    </Panel>
  );
  return (
    <Profile
      step={step}
      query={query}
      name={query.data?.name}
      tabs={[{ id: 'files', label: t('profile'), content }]}
    />
  );
}

export const { View, prefetch } = defineView(
  (payload) => api.queryOptions('post', '/public/ddr/lineage/oat/files', { body: { payload } }),
  GroupProfile,
);
