import { useHasExtension } from '#services/account/account';
import { useOffers } from '#services/account/offers';
import { AddButton } from '#services/lists/AddButton';
import { badgeColumn, countColumn, timeColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { useUrlState } from '#services/lists/useUrlState';
import { useManagesTeam, useRoleTexts } from '#services/team/roles';
import { Button } from '@parapet/ui/controls/Button';
import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ACCOUNTS, type Account } from './account-list';
import { AccountDialog, type Task } from './AccountDialogs';
import { AccountMenu } from './AccountMenu';
import styles from './accounts.module.css';
import { MfaDrawer } from './MfaDrawer';
import { NewAccount } from './NewAccount';

const MFA_TONES = { enabled: 'low', disabled: 'high', due: 'medium', provider: 'neutral' } as const;

export function AccountsPage() {
  const { t } = useTranslation('accounts');
  const { params, update } = useUrlState();
  const { nameOf } = useRoleTexts();
  const mayManage = useManagesTeam();
  const hasMfa = useOffers().mfa;
  const isOpen = useHasExtension('accounts') && hasMfa && params.get('openMfaDrawer') === 'true';
  const show = (openMfaDrawer?: 'true') =>
    update({ openMfaDrawer, page: params.get('page') ?? undefined }, { replace: true });
  const [chosen, setChosen] = useState<{ task: Task; account: Account }>();
  const menu = (account: Account) => (
    <AccountMenu account={account} onChoose={(task) => setChosen({ task, account })} />
  );

  const mfaColumn = {
    ...badgeColumn<Account>('mfa', t('mfa.label'), ({ mfa }) => [t(`mfa.${mfa}`), MFA_TONES[mfa]]),
    width: 148,
  };
  const sessionsColumn = { ...countColumn('sessions', t('sessions')), sortable: false };

  return (
    <div className={styles.split}>
      <div className={styles.list}>
        <ListPage
          title={t('title')}
          subtitle={t('subtitle')}
          extension="accounts"
          path={ACCOUNTS}
          rowKey={({ id }) => id}
          emptyHint={mayManage ? t('none') : undefined}
          rowActions={mayManage ? menu : undefined}
          actions={
            <>
              {hasMfa && (
                <Button
                  variant={mayManage ? undefined : 'primary'}
                  icon={ShieldCheck}
                  aria-expanded={isOpen}
                  onClick={() => show('true')}
                >
                  {t('policy.open')}
                </Button>
              )}
              {mayManage && <AddButton label={t('add.title')} form={NewAccount} />}
            </>
          }
          columns={[
            { id: 'name', header: t('name'), wrap: true, value: ({ name }) => name },
            { id: 'email', header: t('email'), width: '24%', value: ({ email }) => email },
            {
              id: 'role',
              header: t('role'),
              wrap: true,
              value: ({ roleId, role }) => nameOf(roleId, role),
            },
            {
              id: 'signIn',
              header: t('signIn.label'),
              width: 120,
              value: ({ signIn }) => signIn && t(`signIn.${signIn}`),
            },
            hasMfa ? mfaColumn : sessionsColumn,
            {
              ...timeColumn<Account>('lastSignIn', t('lastSignIn'), (row) => row.lastSignIn),
              sortable: false,
            },
          ]}
        >
          {chosen && <AccountDialog {...chosen} onClose={() => setChosen(undefined)} />}
        </ListPage>
      </div>
      {isOpen && <MfaDrawer onClose={() => show()} />}
    </div>
  );
}
