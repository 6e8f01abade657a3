import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router';
import { reasonFor } from '../reason';
import { dismissUploads } from './upload-queue';
import { useUploadSummary } from './useUploadSummary';

export function UploadNotice() {
  const { t } = useTranslation(['sources', 'common']);
  const { uploads, pending, unsent, text } = useUploadSummary();
  if (useMatch(links.sources())) return null;
  const failed = uploads.find(({ state }) => state === 'failed');
  return (
    <Notice
      banner
      tone={unsent > 0 ? 'error' : 'info'}
      title={text}
      onDismiss={pending > 0 ? undefined : dismissUploads}
      dismissLabel={t('common:dismiss')}
      actions={
        <Link className={buttonClass('secondary', 'small')} to={links.sources()}>
          {t('upload.show')}
        </Link>
      }
    >
      {failed && `${failed.name}: ${reasonFor(failed.error)}`}
    </Notice>
  );
}
