import { useAuth } from '#services/account/account';
import { switchCompany } from '#services/session/identity';
import { switchCustomer, useCustomerId } from '#services/navigation/keep-customer';
import { useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { Menu, type MenuItem } from '@parapet/ui/layers/Menu';
import {
  ArrowLeftRight,
  BadgeCheck,
  Fingerprint,
  KeyRound,
  Plug,
  ShieldUser,
  Users,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { isAdvancedView } from '../../account-traits';
import { useCurrentPage } from '../../useCurrentPage';
import { offered, useLinkItem, type HeaderMenuProps } from './items';

function useCustomerItems(): MenuItem[] {
  const { t } = useTranslation('header');
  const { customers = [], companyName } = useAuth();
  const navigate = useNavigate();
  const { route } = useCurrentPage();
  const { pathname, search } = useLocation();
  const current = useCustomerId();

  if (customers.length === 0) return [];
  return [{ id: '', name: companyName }, ...customers].map(({ id, name }) => ({
    label: name,
    description: id ? undefined : t('company.own'),
    checked: id === current,
    onSelect: () => {
      if (id !== current) void navigate(switchCustomer(id, route?.path ?? pathname, search));
    },
  }));
}

export function CompanyMenu(props: HeaderMenuProps) {
  const { t } = useTranslation(['header', 'shell']);
  const auth = useAuth();
  const { rights } = auth;
  const canSwitch = auth.links?.switchCompany !== undefined;
  const page = useLinkItem();
  const customers = useCustomerItems();

  const pages = offered([
    {
      label: t('company.switch'),
      description: canSwitch ? undefined : t('company.noSwitch'),
      disabled: !canSwitch,
      icon: ArrowLeftRight,
      onSelect: switchCompany,
      separatorBefore: true,
    },
    rights.license?.view === 1 &&
      page(links.license(), { label: t('company.licence'), icon: BadgeCheck }),
    rights.productConnector?.view === 1 &&
      page(links.productInstances(), { label: t('company.instances'), icon: Plug }),
    rights.roleManagement?.view === 1 &&
      page(links.roles(), { label: t('company.roles'), icon: ShieldUser }),
    rights.accountManagement?.view === 1 &&
      page(links.accounts(), { label: t('company.accounts'), icon: Users }),
    rights.singleSignOn?.view === 1 &&
      page(links.singleSignOn(), { label: t('company.sso'), icon: Fingerprint }),
    rights.apiKey?.view === 1 &&
      isAdvancedView(auth) &&
      page(links.apiKeys(), { label: t('company.apiKeys'), icon: KeyRound }),
  ]);

  return (
    <Menu
      {...props}
      label={t('shell:company')}
      header={<strong>{customers.length > 0 ? t('company.workingFor') : auth.companyName}</strong>}
      items={[...customers, ...(auth.advancedInfo.isFoundation ? pages : [])]}
    />
  );
}
