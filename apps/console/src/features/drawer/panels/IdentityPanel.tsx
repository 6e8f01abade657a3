import { api } from '#services/api/client';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { IdCard } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Panel } from '../parts/Panel';
import { Rows } from '../parts/Rows';
import { useCells } from '../parts/useCells';

const PATHS = {
  host: '/public/sjg/api/v1/idInventory/common/nonHumans/devices/{id}/profiles',
  user: '/public/sjg/api/v1/idInventory/common/humans/users/{id}/profiles',
} as const;

export function IdentityPanel({ kind, id }: { kind: keyof typeof PATHS; id: string }) {
  const { t } = useTranslation('drawer', { keyPrefix: 'identity' });
  const cell = useCells();
  const profiles = api.useQuery('get', PATHS[kind], { params: { path: { id } } });

  return (
    <Panel
      query={profiles}
      isEmpty={({ aad, opa }) => aad.length + opa.length === 0}
      empty={
        <EmptyState icon={IdCard} title={t('none')}>
          {t('noneHint')}
        </EmptyState>
      }
    >
      {({ aad, opa }) => (
        <>
          {aad.map((profile) => (
            <Rows
              key={profile.id}
              title={t('cloud')}
              rows={[
                { label: t('tenantName'), value: profile.tenantName },
                { label: t('tenantId'), value: cell.mono(profile.tenantId) },
                { label: t('id'), value: cell.mono(profile.id) },
                { label: t('upn'), value: cell.value(profile.userPrincipalName) },
                { label: t('userType'), value: profile.userTypeDisplayName },
                { label: t('authentication'), value: profile.authenticationTypeDisplayName },
                { label: t('joinType'), value: profile.joinTypeDisplayName },
                { label: t('compliant'), value: cell.yesNo(profile.isCompliant) },
                { label: t('enabled'), value: cell.yesNo(profile.isEnabled) },
                { label: t('privileged'), value: cell.yesNo(profile.isPrivileged) },
                { label: t('roles'), value: cell.chips(profile.roleAssignments) },
                { label: t('lastCheckIn'), value: cell.seconds(profile.lastCheckInTimestamp) },
                {
                  label: t('passwordChanged'),
                  value: cell.seconds(profile.lastPasswordChangeTimestamp),
                },
                { label: t('synced'), value: cell.yesNo(profile.isDirectorySynced) },
              ]}
            />
          ))}
          {opa.map((profile) => (
            <Rows
              key={profile.distinguishedName}
              title={t('onPremises')}
              rows={[
                { label: t('domain'), value: profile.domain },
                { label: t('enabled'), value: cell.yesNo(profile.isEnabled) },
                { label: t('privileged'), value: cell.yesNo(profile.isPrivileged) },
                { label: t('primaryGroup'), value: profile.primaryGroup },
                { label: t('groups'), value: cell.number(profile.groupCount) },
                { label: t('flags'), value: cell.chips(profile.userAccountControlFlags) },
                cell.list(t('spns'), profile.servicePrincipalNames, cell.mono),
                {
                  label: t('passwordChanged'),
                  value: cell.seconds(profile.passwordLastChangedTimestamp),
                },
                { label: t('created'), value: cell.seconds(profile.createTimestamp) },
                { label: t('distinguishedName'), value: cell.mono(profile.distinguishedName) },
              ]}
            />
          ))}
        </>
      )}
    </Panel>
  );
}
