import { Button } from '@parapet/ui/controls/Button';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { client } from '#services/api/client';
import { toast, toastError } from '#services/overlays/toasts';
import { download } from '#services/sharing/download';

export function ExportExceptions() {
  const { t } = useTranslation(['exceptions', 'common']);
  const exporting = useMutation({
    meta: { onlyReads: true },
    mutationFn: () => client.GET('/ui/ext/v1/sigma-filters', { parseAs: 'text' }),
    onError: (error) => toastError(error, t('common:export.failed')),
    onSuccess({ data, response }) {
      // Such as the sign-in page of a proxy, which must not be saved as the filters.
      if (!response.headers.get('content-type')?.includes('yaml')) {
        toast('error', t('common:export.failed'), t('common:error.malformed'));
      } else if (data) download('mf_exceptions', 'yml', data);
      else toast('info', t('export.nothing'));
    },
  });
  return (
    <Button icon={Download} busy={exporting.isPending} onClick={() => exporting.mutate()}>
      {t('export.start')}
    </Button>
  );
}
