import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { toast, toastError } from '#services/overlays/toasts';
import { useTranslation } from 'react-i18next';

export function useSwitchRules() {
  const { t } = useTranslation('rules');
  return api.useMutation('post', '/ui/ext/v1/rule-switches', {
    onError: (error) => toastError(error),
    async onSuccess(_, { body: { ids, enabled } }) {
      const state = enabled ? 'on' : 'off';
      toast('success', t(`switched.${state}`, { count: ids.length }), t(`switched.${state}Hint`));
      await invalidate('/ui/ext/v1/rules', '/ui/ext/v1/rules/{id}');
    },
  });
}
