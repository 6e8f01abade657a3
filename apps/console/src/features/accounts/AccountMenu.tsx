import { IconButton } from '@parapet/ui/controls/IconButton';
import { Menu } from '@parapet/ui/layers/Menu';
import { usePopup } from '@parapet/ui/layers/usePopup';
import { Ellipsis, KeyRound, LogOut, ShieldUser, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Account } from './account-list';
import type { Task } from './AccountDialogs';

interface AccountMenuProps {
  account: Account;
  onChoose: (task: Task) => void;
}

export function AccountMenu({ account: { name, signIn }, onChoose }: AccountMenuProps) {
  const { t } = useTranslation(['accounts', 'lists']);
  const { anchor, close, trigger } = usePopup('menu');
  const label = t('manage', { name });
  const unlessAtProvider = signIn === 'sso' && { disabled: true, description: t('atProvider') };
  const item = (task: Task, text: string) => ({ label: text, onSelect: () => onChoose(task) });
  const items = [
    { ...item('ChangeRole', t('changeRole.item')), icon: ShieldUser, ...unlessAtProvider },
    { ...item('SetPassword', t('setPassword.item')), icon: KeyRound, ...unlessAtProvider },
    { ...item('SignOut', t('signOut.item')), icon: LogOut },
    {
      ...item('Remove', t('lists:remove.confirm')),
      icon: Trash2,
      danger: true,
      separatorBefore: true,
    },
  ];
  return (
    <>
      <IconButton size="small" icon={Ellipsis} label={label} {...trigger} />
      {anchor && <Menu anchor={anchor} label={label} items={items} onClose={close} />}
    </>
  );
}
