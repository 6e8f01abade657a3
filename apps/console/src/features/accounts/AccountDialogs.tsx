import { useAuth } from '#services/account/account';
import { api, client } from '#services/api/client';
import { FormDialog } from '#services/forms/FormDialog';
import { ConfirmDialog, useConfirmed } from '#services/lists/ConfirmDialog';
import { NO_PASSWORD, PasswordFields } from '#services/team/PasswordFields';
import { RoleField } from '#services/team/RoleField';
import { useRoleTexts } from '#services/team/roles';
import { Muted } from '@parapet/ui/content/Muted';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ACCOUNTS, refreshAccounts, type Account } from './account-list';

interface Props {
  /** As the list showed it. */
  account: Account;
  onClose: () => void;
}

function ChangeRole({ account, onClose }: Props) {
  const { t } = useTranslation('accounts');
  const { id, name } = account;
  const isOwn = useAuth().account_id === id;
  const { nameOf } = useRoleTexts();
  // By itself, since a colleague's change may take the account off the list's page.
  const query = { keyword: name, limit: 1000 };
  const found = api.useQuery('get', ACCOUNTS, { params: { query } }, { gcTime: 0 });
  const saved = found.data?.items.find((each) => each.id === id) ?? account;
  const values = { roleId: saved.roleId ?? '' };
  const form = useForm({ defaultValues: values });
  const save = api.useMutation('put', `${ACCOUNTS}/{id}/role`, { onSuccess: refreshAccounts });
  return (
    <FormDialog
      title={t('changeRole.title', { name })}
      onClose={onClose}
      width={540}
      form={form}
      saved={{
        values,
        version: saved.roleVersion,
        refresh: refreshAccounts,
        nameOf: (roleId) => nameOf(roleId, saved.role) ?? roleId,
      }}
      onSave={({ roleId }, { version, headers }) =>
        save.mutateAsync({ params: { path: { id } }, body: { roleId, version }, headers })
      }
    >
      <RoleField />
      <Muted>{t(isOwn ? 'changeRole.own' : 'changeRole.hint', { name })}</Muted>
    </FormDialog>
  );
}

function SetPassword({ account: { id, name }, onClose }: Props) {
  const { t } = useTranslation('accounts');
  const isOwn = useAuth().account_id === id;
  const form = useForm({ defaultValues: NO_PASSWORD });
  const save = api.useMutation('put', `${ACCOUNTS}/{id}/password`, { gcTime: 0 });
  return (
    <FormDialog
      title={t('setPassword.title', { name })}
      onClose={onClose}
      form={form}
      onSave={({ password }, { headers }) =>
        save.mutateAsync({ params: { path: { id } }, body: { password }, headers })
      }
    >
      <PasswordFields focus />
      <Muted>{t(isOwn ? 'signOut.own' : 'setPassword.hint', { name })}</Muted>
    </FormDialog>
  );
}

function SignOut({ account: { id, name }, onClose }: Props) {
  const { t } = useTranslation('accounts');
  const isOwn = useAuth().account_id === id;
  const write = useConfirmed({
    send: (headers) =>
      client
        .DELETE(`${ACCOUNTS}/{id}/sessions`, { params: { path: { id } }, headers })
        .finally(refreshAccounts),
    done: t('signOut.done', { name }),
    onClose,
  });
  return (
    <ConfirmDialog
      title={t('signOut.title', { name })}
      confirmLabel={t('signOut.item')}
      write={write}
      onClose={onClose}
    >
      {t(isOwn ? 'signOut.own' : 'signOut.hint', { name })}
    </ConfirmDialog>
  );
}

function Remove({ account: { id, name, signIn }, onClose }: Props) {
  const { t } = useTranslation(['accounts', 'lists']);
  const isOwn = useAuth().account_id === id;
  const write = useConfirmed({
    send: (headers) =>
      client
        .DELETE(`${ACCOUNTS}/{id}`, { params: { path: { id } }, headers })
        .finally(refreshAccounts),
    done: t('lists:remove.done', { name }),
    onClose,
  });
  const consequences = [
    t(isOwn ? 'remove.own' : 'remove.hint', { name }),
    signIn === 'sso' && t('remove.sso'),
  ];
  return (
    <ConfirmDialog
      title={t('lists:remove.named', { name })}
      confirmLabel={t('lists:remove.confirm')}
      write={write}
      onClose={onClose}
    >
      {consequences.filter(Boolean).join(' ')}
    </ConfirmDialog>
  );
}

const DIALOGS = { ChangeRole, SetPassword, SignOut, Remove };

export type Task = keyof typeof DIALOGS;

export function AccountDialog({ task, ...props }: Props & { task: Task }) {
  const Dialog = DIALOGS[task];
  return <Dialog {...props} />;
}
