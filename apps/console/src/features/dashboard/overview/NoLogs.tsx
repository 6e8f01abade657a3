import { useAuth } from '#services/account/account';
import { useMayOpen } from '#services/account/menu';
import { links } from '#routes/links';
import { useCoverage } from '#services/coverage/useCoverage';
import { Link } from '#services/navigation/navigate';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';

export function NoLogs() {
  const { t } = useTranslation('overview');
  const mayEdit = useAuth().rights.sources?.edit === 1;
  const mayImport = useMayOpen()(links.sources()) && mayEdit;
  if (useCoverage().data?.importing) return null;
  const action = mayImport && (
    <Link className={buttonClass('primary', 'small')} to={links.sources()}>
      {t('noLogs.import')}
    </Link>
  );
  return (
    <Notice title={t('noLogs.title')} actions={action}>
      {t('noLogs.hint')}
    </Notice>
  );
}
