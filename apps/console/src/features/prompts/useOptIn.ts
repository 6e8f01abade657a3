import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { useWrite } from '#services/api/useWrite';
import { finishOptIn, type OptInResult } from '#services/overlays/pre-release';
import { toast, toastError } from '#services/overlays/toasts';
import { useTranslation } from 'react-i18next';

/** Opts in, then turns on generative AI if the feature needs it, and reports how that ended. */
export function useOptIn(key: string, name: string, isGenAi: boolean) {
  const { t } = useTranslation('prompts');
  const optIn = api.useMutation('post', '/ui/uic/v3/previewFramework/{key}', {
    onError: (error) => toastError(error),
  });
  const enable = api.useMutation(
    'post',
    '/public/adg/ald-proxy/organizations/enable-advanced-function',
    { onError: (error) => toastError(error, t('preRelease.functionFailed')) },
  );

  async function run(): Promise<OptInResult['result']> {
    try {
      await optIn.mutateAsync({ params: { path: { key } }, body: { optIn: true } });
    } catch {
      return 'failed';
    }
    try {
      if (isGenAi) await enable.mutateAsync({});
    } catch {
      return 'enable-advanced-function-failed';
    }
    toast('success', t('preRelease.done', { name }));
    return 'success';
  }

  return useWrite({
    send: run,
    async onSuccess(result) {
      // First, so that whoever hears of the result can already open the feature's page.
      if (result !== 'failed') await invalidate('/ui/uic/v3/menu', '/ui/uic/v3/auth');
      finishOptIn(key, result);
    },
  });
}
