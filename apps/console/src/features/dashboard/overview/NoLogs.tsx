import { useAuth } from '#platform/account';
import { useMayOpen } from '#platform/menu';
import { links } from '#routes/links';
import { useCoverage } from '#services/coverage/useCoverage';
import { buttonClass } from '@parapet/ui/Button';
import { Notice } from '@parapet/ui/Notice';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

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
