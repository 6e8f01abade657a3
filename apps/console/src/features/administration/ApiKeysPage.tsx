import { client } from '#services/api/client';
import { AddButton } from '#services/lists/AddButton';
import { badgeColumn, dateColumn, timeColumn } from '#services/lists/columns';
import { ConfirmDialog, useConfirmed } from '#services/lists/ConfirmDialog';
import { ListPage } from '#services/lists/ListPage';
import { useManagesTeam, useRoleTexts } from '#services/team/roles';
import { now } from '#services/time/clock';
import type { Schemas } from '@parapet/api-contract';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Ban } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { KEYS, NewApiKey, refreshKeys } from './NewApiKey';

type Row = Schemas['ApiKey'];

function Revoke({ row: { id, name }, onClose }: { row: Row; onClose: () => void }) {
  const { t } = useTranslation('administration');
  const write = useConfirmed({
    send: (headers) =>
      client.DELETE(`${KEYS}/{id}`, { params: { path: { id } }, headers }).finally(refreshKeys),
    done: t('keys.revokeDone', { name }),
    onClose,
  });
  return (
    <ConfirmDialog
      title={t('keys.revokeNamed', { name })}
      confirmLabel={t('keys.revoke')}
      write={write}
      onClose={onClose}
    >
      {t('keys.revokeHint')}
    </ConfirmDialog>
  );
}

export function ApiKeysPage() {
  const { t } = useTranslation('administration');
  const { nameOf } = useRoleTexts();
  const mayManage = useManagesTeam();
  const [revoking, setRevoking] = useState<Row>();
  const button = (row: Row) =>
    !row.revoked && (
      <IconButton
        size="small"
        icon={Ban}
        label={t('keys.revokeNamed', { name: row.name })}
        onClick={() => setRevoking(row)}
      />
    );
  const status = badgeColumn<Row>('status', t('status'), ({ enabled, revoked, expires }) => {
    if (enabled) return [t('enabled'), 'low'];
    if (revoked) return [t('keys.revoked'), 'neutral'];
    return [t(expires && expires <= now() ? 'licences.expired' : 'disabled'), 'neutral'];
  });

  return (
    <ListPage
      title={t('keys.title')}
      subtitle={t('keys.subtitle')}
      extension="access"
      path={KEYS}
      sort={{ id: 'name', order: 'asc' }}
      rowKey={({ id }) => id}
      emptyHint={mayManage ? t('keys.none') : undefined}
      actions={mayManage && <AddButton label={t('keys.add')} form={NewApiKey} />}
      rowActions={mayManage ? button : undefined}
      columns={[
        { id: 'name', header: t('name'), sortable: true, value: (row) => row.name },
        status,
        {
          id: 'role',
          header: t('keys.role'),
          sortable: true,
          value: ({ roleId, role }) => nameOf(roleId, role),
        },
        { id: 'createdBy', header: t('keys.createdBy'), value: (row) => row.createdBy },
        timeColumn<Row>('lastUsed', t('keys.lastUsed'), (row) => row.lastUsed),
        dateColumn<Row>('expires', t('expires'), (row) => row.expires),
      ]}
    >
      {revoking && <Revoke row={revoking} onClose={() => setRevoking(undefined)} />}
    </ListPage>
  );
}
