import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { useOffers } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import { ASSET_TYPE } from '@parapet/domain/objects/asset-risk';
import { useTranslation } from 'react-i18next';
import { IdentityPanel } from '../panels/IdentityPanel';
import { RiskPanel } from '../panels/RiskPanel';
import { defineView, type ViewProps } from '../parts/define-view';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';
import { EmailPolicy } from './EmailPolicy';

function UserProfile({ step, query }: ViewProps<Schemas['UserAccount']>) {
  const { t } = useTranslation(['objects', 'drawer']);
  const cell = useCells();
  const { featureFlags } = useAuth();
  const offers = useOffers();
  const hasMail = offers.objectKinds.includes('email');

  const basics = (
    <Panel query={query}>
      {(user) => (
        <Rows
          rows={[
            { label: t('user.name'), value: cell.value(user.userName) },
            { label: t('user.highProfile'), value: cell.yesNo(user.isHpu), when: offers.risk },
            { label: t('user.email'), value: cell.value(user.emailAddress) },
            {
              label: t('tab.emailPolicy'),
              when: hasMail,
              value: shown(user.emailProtection, (isOn) =>
                cell.status(isOn ? 'enabled' : 'disabled'),
              ),
            },
            { label: t('user.xdrPolicy'), value: cell.mono(user.xdrPolicyId), when: offers.agents },
            { label: t('user.department'), value: user.department },
            {
              label: t('user.provider'),
              when: offers.identity,
              value: shown(user.iamType, (type) =>
                type === 'google' ? t('user.google') : t('user.otherProvider', { type }),
              ),
            },
            { label: t('user.labels'), value: cell.chips(user.labels) },
          ]}
        />
      )}
    </Panel>
  );

  return (
    <Profile
      step={step}
      query={query}
      name={query.data?.userName}
      detail={query.data?.department}
      defaultTab={2}
      tabs={[
        {
          id: 'risk',
          label: t('drawer:tab.risk'),
          when: offers.risk,
          content: <RiskPanel step={step} type={ASSET_TYPE.user} />,
        },
        { id: 'basic', label: t('drawer:tab.basic'), content: basics },
        {
          id: 'policy',
          label: t('tab.emailPolicy'),
          when: hasMail,
          content: <Panel query={query}>{(user) => <EmailPolicy user={user} />}</Panel>,
        },
        {
          id: 'identity',
          label: t('drawer:tab.identity'),
          when: offers.identity && featureFlags['identity-inventory-app'] === 1,
          content: <IdentityPanel kind="user" id={step.id} />,
        },
      ]}
    />
  );
}

export const { View, prefetch } = defineView(
  (userId) =>
    api.queryOptions('get', '/public/svp/v2/object/useraccount/query', {
      params: { query: { userId } },
    }),
  UserProfile,
);
