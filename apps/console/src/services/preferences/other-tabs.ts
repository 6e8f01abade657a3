import { refreshSoon, refreshViews } from '#services/api/query-client';
import { applyLanguage } from '#services/i18n/i18n';
import { onTabMessage } from '#services/session/tabs';
import { onStoredElsewhere } from '#services/storage/storage';
import { applyTheme, storedTheme } from './theme';

const refreshAccount = () =>
  refreshSoon('/ui/uic/v3/auth', '/ui/uic/v3/menu', '/ui/uic/v3/notification');

/** Takes over what the user changes in another tab, without a reload that would cost typed text. */
export function followOtherTabs(): void {
  onStoredElsewhere('theme', () => applyTheme(storedTheme()));
  // The platform translates the menu and the banners.
  onStoredElsewhere('language', (tag) => void applyLanguage(tag).then(refreshAccount));
  onTabMessage(({ type }) => {
    if (type !== 'wrote') return;
    refreshAccount();
    refreshViews();
  });
}
