import { useAuth } from '#services/account/account';
import { lazyPart } from '#services/loading/on-demand';
import { useCustomerId } from '#services/navigation/keep-customer';
import { useOffers } from '#services/account/offers';
import { Avatar } from '@parapet/ui/content/Avatar';
import { Building2, CircleHelp, Handshake } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Dropdown } from './Dropdown';
import styles from './Header.module.css';

const HelpMenu = lazyPart(async () => (await import('./menus/HelpMenu')).HelpMenu, 'header');
const PartnerMenu = lazyPart(
  async () => (await import('./menus/PartnerMenu')).PartnerMenu,
  'header',
);
const CompanyMenu = lazyPart(
  async () => (await import('./menus/CompanyMenu')).CompanyMenu,
  'header',
);
const UserMenu = lazyPart(
  async () => (await import('./menus/UserMenu')).UserMenu,
  'header',
  'team',
);

export function AccountMenus() {
  const { t } = useTranslation('shell');
  const { partnerId, logo, customers = [], advancedInfo, accountProfile, user_name } = useAuth();
  const { company, support } = useOffers();
  const customerId = useCustomerId();
  const customer = customers.find(({ id }) => id === customerId)?.name;

  return (
    <>
      <Dropdown label={t('help')} content={HelpMenu}>
        <CircleHelp size={17} aria-hidden />
      </Dropdown>
      {support && partnerId && (
        <Dropdown label={t('partner')} content={PartnerMenu}>
          {logo ? (
            <img src={logo} alt="" className={styles.partnerLogo} />
          ) : (
            <Handshake size={17} aria-hidden />
          )}
        </Dropdown>
      )}
      {company && (advancedInfo.isFoundation || customers.length > 0) && (
        <Dropdown
          label={customer ? t('companyFor', { customer }) : t('company')}
          className={customer && styles.customer}
          content={CompanyMenu}
        >
          <Building2 size={17} aria-hidden />
          {customer && <span className={styles.cut}>{customer}</span>}
        </Dropdown>
      )}
      <Dropdown label={t('userMenu')} className={styles.user} content={UserMenu}>
        <Avatar name={accountProfile?.displayName ?? user_name} />
      </Dropdown>
    </>
  );
}
