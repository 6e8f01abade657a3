import { useTranslation } from 'react-i18next';
import { isPending, isUnsent, useUploads } from './upload-store';

export function useUploadSummary() {
  const { t } = useTranslation('sources');
  const { uploads } = useUploads();
  const pending = uploads.filter(isPending).length;
  const unsent = uploads.filter(isUnsent).length;
  const text = [
    t('upload.sent', { sent: uploads.length - pending - unsent, count: uploads.length }),
    unsent > 0 && t('upload.unsent', { count: unsent }),
    pending > 0 && t('upload.keepOpen'),
  ];
  return { uploads, pending, unsent, text: text.filter(Boolean).join(' ') };
}
