import { useAuth } from '#services/account/account';
import { switchGroup } from '#services/session/identity';
import { useRoleTexts } from '#services/team/roles';
import { signOut } from '#services/session/sign-out';
import { links } from '#routes/links';
import { Menu } from '@parapet/ui/layers/Menu';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { ArrowLeftRight, Building2, Languages, LogOut, UserCog } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useOverlays } from '../../overlay-state';
import { offered, useLinkItem, type HeaderMenuProps } from './items';

export function UserMenu(props: HeaderMenuProps) {
  const { t } = useTranslation(['header', 'shell']);
  const {
    accountProfile,
    user_name,
    role,
    roleId,
    region,
    rights,
    featureFlags,
    advancedInfo,
    links: outside,
  } = useAuth();
  const page = useLinkItem();
  const offersLanguage = region !== 'UAE' && featureFlags['hide-language'] !== 1;
  const offersGroups = advancedInfo.userType !== 'root' && outside?.switchGroup !== undefined;

  const items = offered([
    offersLanguage && {
      label: t('language.title'),
      icon: Languages,
      onSelect: () => useOverlays.setState({ panel: 'language' }),
    },
    rights.account === 1 &&
      page(links.userPreferences(advancedInfo), { label: t('user.account'), icon: UserCog }),
    offersGroups && { label: t('user.switchGroup'), icon: ArrowLeftRight, onSelect: switchGroup },
    rights.company === 1 &&
      page(links.companyProfile(), { label: t('user.company'), icon: Building2 }),
    { label: t('user.logout'), icon: LogOut, separatorBefore: true, onSelect: () => signOut() },
  ]);
  const { nameOf } = useRoleTexts();
  const header = (
    <Stack gap={0}>
      <strong>{accountProfile?.displayName ?? user_name}</strong>
      {(accountProfile?.displayName ?? user_name) !== user_name && <Muted>{user_name}</Muted>}
      {role && <Muted>{nameOf(roleId, role)}</Muted>}
    </Stack>
  );
  return <Menu {...props} label={t('shell:userMenu')} header={header} items={items} />;
}
