import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { finishOptIn, type OptInResult } from '#services/overlays/pre-release';
import { toast, toastError } from '#services/overlays/toasts';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';

/** Opts in, then turns on generative AI if the feature needs it, and reports how that ended. */
export function useOptIn(key: string, name: string, isGenAi: boolean) {
  const { t } = useTranslation('prompts');
  const optIn = api.useMutation('post', '/ui/uic/v3/previewFramework/{key}');
  const enable = api.useMutation(
    'post',
    '/public/adg/ald-proxy/organizations/enable-advanced-function',
  );

  async function run(): Promise<OptInResult['result']> {
    try {
      await optIn.mutateAsync({ params: { path: { key } }, body: { optIn: true } });
    } catch (error) {
      toastError(error);
      return 'failed';
    }
    try {
      if (isGenAi) await enable.mutateAsync({});
    } catch (error) {
      toastError(error, t('preRelease.functionFailed'));
      return 'enable-advanced-function-failed';
    }
    toast('success', t('preRelease.done', { name }));
    return 'success';
  }

  return useMutation({
    mutationFn: run,
    async onSuccess(result) {
      // First, so that whoever hears of the result can already open the feature's page.
      if (result !== 'failed') await invalidate('/ui/uic/v3/menu', '/ui/uic/v3/auth');
      finishOptIn(key, result);
    },
  });
}
