import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { Menu } from '@parapet/ui/layers/Menu';
import { Mail } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { HeaderMenuProps } from './items';

// Encoded, so that an address cannot add recipients or text to the draft.
const draft = (address: string, subject: string) =>
  `mailto:${encodeURIComponent(address.trim()).replace('%40', '@')}?subject=${encodeURIComponent(subject)}`;

export function PartnerMenu(props: HeaderMenuProps) {
  const { t } = useTranslation(['header', 'shell', 'common']);
  const { partnerId = '' } = useAuth();
  const partner = api.useQuery('get', '/public/asm/api/whitelabel/v1/{partnerId}', {
    params: { path: { partnerId }, query: { withemail: true } },
  });
  const { name, email } = partner.data?.data ?? {};
  const whyNot = partner.isPending
    ? t('common:loading')
    : t(partner.isError ? 'common:error.common' : 'partner.noAddress');

  return (
    <Menu
      {...props}
      key={email}
      label={t('shell:partner')}
      header={<strong>{name ?? t('shell:partner')}</strong>}
      items={[
        {
          label: t('partner.request'),
          icon: Mail,
          description: email ?? whyNot,
          disabled: !email,
          href: email && draft(email, t('partner.request')),
        },
      ]}
    />
  );
}
