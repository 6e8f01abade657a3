import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { EditException } from './EditException';
import { ExceptionDetails } from './ExceptionDetails';
import { ImportDialog } from './ImportDialog';

interface OpenedExceptionProps {
  id: string;
  mayEdit: boolean;
  onClose: () => void;
}

export function OpenedException({ id, mayEdit, onClose }: OpenedExceptionProps) {
  const { t } = useTranslation(['exceptions', 'common']);
  const [editor, setEditor] = useState<'form' | 'sigma'>();
  const init = { params: { path: { id } } };
  const query = api.useQuery('get', '/ui/ext/v1/exceptions/{id}', init, {
    staleTime: 0,
    // The modal's content, which reads `error`, may be drawn only after a failure.
    notifyOnChangeProps: 'all',
  });
  const exception = query.data;
  const back = () => setEditor(undefined);
  if (exception && editor === 'form') return <EditException exception={exception} onClose={back} />;
  if (exception && editor === 'sigma') return <ImportDialog exception={exception} onClose={back} />;

  const footer = mayEdit && exception && !exception.path && (
    <>
      <Button onClick={() => setEditor('sigma')}>{t('editSigma')}</Button>
      <Button variant="primary" onClick={() => setEditor('form')}>
        {t('common:edit')}
      </Button>
    </>
  );
  return (
    <Modal
      title={exception ? revealControls(exception.title) : t('one')}
      onClose={onClose}
      closeLabel={t('common:close')}
      footer={footer}
    >
      <Loaded query={query} empty={<EmptyState icon={SearchX} title={t('common:error.404')} />}>
        {(loaded) => <ExceptionDetails exception={loaded} />}
      </Loaded>
    </Modal>
  );
}
