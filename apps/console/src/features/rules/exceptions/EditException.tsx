import type { Schemas } from '@parapet/api-contract';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { ExceptionDialog } from '#services/exceptions/ExceptionDialog';
import type { ExceptionValues } from '#services/exceptions/form-values';

const PATH = '/ui/ext/v1/exceptions/{id}';

interface EditExceptionProps {
  exception: Schemas['Exception'];
  onClose: () => void;
}

export function EditException({ exception, onClose }: EditExceptionProps) {
  const { t } = useTranslation('exceptions');
  const save = api.useMutation('put', PATH);
  const saved = useMemo(() => {
    const { title, reason = '', rules, conditions = [], expiresAt, version } = exception;
    const values: ExceptionValues = {
      ...{ title, reason, conditions, day: '', verdict: 'open' },
      rules: rules.length > 0 ? 'named' : 'any',
      expiry: expiresAt ? 'kept' : 'never',
    };
    return { values, version, refresh: () => invalidate(PATH) };
  }, [exception]);

  return (
    <ExceptionDialog
      title={t('edit')}
      draft={`exception ${exception.id}`}
      basis={exception}
      values={saved.values}
      changes={{ exception, saved }}
      onClose={onClose}
      onSave={(body, { begun: { headers } }) =>
        save.mutateAsync({ params: { path: { id: exception.id } }, body, headers })
      }
    />
  );
}
