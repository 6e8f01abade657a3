import { useHasExtension } from '#services/account/account';
import { badgeColumn, timeColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { useUrlState } from '#services/lists/useUrlState';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './accounts.module.css';
import { MfaDrawer } from './MfaDrawer';

type Account = Schemas['ConsoleAccount'];

const MFA_TONES = { enabled: 'low', disabled: 'high', due: 'medium', provider: 'neutral' } as const;

export function AccountsPage() {
  const { t } = useTranslation('accounts');
  const { params, update } = useUrlState();
  const isOpen = useHasExtension('accounts') && params.get('openMfaDrawer') === 'true';
  const show = (openMfaDrawer?: 'true') =>
    update({ openMfaDrawer, page: params.get('page') ?? undefined }, { replace: true });

  return (
    <div className={styles.split}>
      <div className={styles.list}>
        <ListPage
          title={t('title')}
          subtitle={t('subtitle')}
          extension="accounts"
          path="/ui/ext/v1/accounts"
          rowKey={({ id }) => id}
          actions={
            <Button
              variant="primary"
              icon={ShieldCheck}
              aria-expanded={isOpen}
              onClick={() => show('true')}
            >
              {t('policy.open')}
            </Button>
          }
          columns={[
            { id: 'name', header: t('name'), wrap: true, value: ({ name }) => name },
            { id: 'email', header: t('email'), width: '24%', value: ({ email }) => email },
            { id: 'role', header: t('role'), wrap: true, value: ({ role }) => role },
            {
              id: 'signIn',
              header: t('signIn.label'),
              width: 120,
              value: ({ signIn }) => signIn && t(`signIn.${signIn}`),
            },
            {
              ...badgeColumn<Account>('mfa', t('mfa.label'), ({ mfa }) => [
                t(`mfa.${mfa}`),
                MFA_TONES[mfa],
              ]),
              width: 148,
            },
            {
              ...timeColumn<Account>('lastSignIn', t('lastSignIn'), (row) => row.lastSignIn),
              sortable: false,
            },
          ]}
        />
      </div>
      {isOpen && <MfaDrawer onClose={() => show()} />}
    </div>
  );
}
