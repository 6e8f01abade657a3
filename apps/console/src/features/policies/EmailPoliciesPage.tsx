import { badgeColumn, countColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { useUrlState } from '#services/lists/useUrlState';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { EmailPolicyPage } from './EmailPolicyPage';

type Row = Schemas['EmailPolicy'];

const TYPES = ['threat', 'dataLoss'] as const;

export function EmailPoliciesPage() {
  const { t } = useTranslation('policies');
  const policyId = useUrlState().params.get('policyId');
  if (policyId) return <EmailPolicyPage id={policyId} />;

  return (
    <ListPage
      title={t('email.title')}
      subtitle={t('email.subtitle')}
      extension="policies"
      path="/ui/ext/v1/email-policies"
      sort={{ id: 'name', order: 'asc' }}
      rowKey={({ id }) => id}
      opens={({ id }) => links.emailPolicy(id)}
      filters={[
        {
          name: 'type',
          label: t('email.type'),
          options: TYPES.map((value) => ({ value, label: t(`email.${value}`) })),
        },
      ]}
      columns={[
        {
          id: 'name',
          header: t('name'),
          sortable: true,
          value: (row) => row.name,
          cell: ({ id, name }) => <Link to={links.emailPolicy(id)}>{name}</Link>,
        },
        badgeColumn<Row>('status', t('status'), ({ settings }) =>
          settings.enabled ? [t('on'), 'low'] : [t('off'), 'neutral'],
        ),
        { id: 'type', header: t('email.type'), value: (row) => t(`email.${row.type}`) },
        countColumn('mailboxCount', t('email.mailboxes')),
      ]}
    />
  );
}
