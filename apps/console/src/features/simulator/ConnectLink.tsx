import { useTranslation } from 'react-i18next';
import { useAuth } from '#services/account/account';
import { links } from '#routes/links';
import { LinkToSetting } from '#services/links/LinkToSetting';

/** For a step that needs a sensor or a directory. */
export function ConnectLink() {
  const { t } = useTranslation('simulator');
  if (useAuth().rights.console !== 1) return null;
  return <LinkToSetting to={links.productOnboarding()}>{t('connectProduct')}</LinkToSetting>;
}
