import { entryTitle, shortEntryTitle } from '#services/account/menu';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { MENU_ICONS, OTHER_ICON } from './menu-icons';
import styles from './SideMenu.module.css';

export interface EntryProps {
  entry: Schemas['MenuItem'];
  /** A child entry has no icon. */
  nested?: boolean;
  collapsed?: boolean;
}

export function EntryLabel({ entry, nested, collapsed }: EntryProps) {
  const { t } = useTranslation('shell');
  const Icon = MENU_ICONS[entry.icon ?? ''] ?? OTHER_ICON;
  const marker = entry.comingSoon ? t('comingSoon') : entry.preview && t('preview');
  return (
    <>
      {!nested && <Icon size={16} aria-hidden />}
      <span className={styles.label}>{collapsed ? shortEntryTitle(entry) : entryTitle(entry)}</span>
      {marker && (
        <>
          {' '}
          <span className={styles.marker}>{marker}</span>
        </>
      )}
    </>
  );
}
