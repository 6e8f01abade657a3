import { Button } from '@parapet/ui/controls/Button';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { EyeOff, Upload } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useAuth, useHasExtension } from '#services/account/account';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { refreshSoon } from '#services/api/query-client';
import { ListTable } from '#services/lists/ListTable';
import { useUrlState } from '#services/lists/useUrlState';
import { useLiveMessage } from '#services/live/messages';
import { RulesFrame } from '../RulesFrame';
import { ExportExceptions } from './ExportExceptions';
import { ImportDialog } from './ImportDialog';
import { OpenedException } from './OpenedException';
import { useExceptionList } from './useExceptionList';

const refresh = () => refreshSoon('/ui/ext/v1/exceptions', '/ui/ext/v1/exceptions/{id}');

export function ExceptionsPage() {
  const { t } = useTranslation('exceptions');
  const { params, update } = useUrlState();
  const isOffered = useHasExtension('exceptions');
  const mayEdit = useAuth().rights.rules?.edit === 1;
  const list = useExceptionList(mayEdit);
  // The dialog makes way for a drawer, and is back when that closes.
  const opened = !params.has('open') && params.get('exception');
  const isImporting = mayEdit && params.has('add');
  const show = (changes: Record<string, string | undefined>) =>
    update({ page: params.get('page') ?? undefined, ...changes }, { replace: true });
  useLiveMessage({ app: 'sources', type: 'import' }, refresh);
  useLiveMessage({ app: 'workbench', type: 'alert', subtype: 'exceptions' }, refresh);

  const actions = isOffered && (
    <>
      <ExportExceptions />
      {mayEdit && (
        <Button variant="primary" icon={Upload} onClick={() => show({ add: '1' })}>
          {t('import.open')}
        </Button>
      )}
    </>
  );
  return (
    <RulesFrame tab="exceptions" subtitle={t('list.subtitle')} actions={actions}>
      <NeedsExtension name="exceptions">
        <ListTable
          list={list}
          empty={
            <EmptyState icon={EyeOff} title={t('list.empty')}>
              {t('list.emptyHint')}
            </EmptyState>
          }
        />
        {isImporting && <ImportDialog onClose={() => show({ add: undefined })} />}
        {opened && (
          <OpenedException
            key={opened}
            id={opened}
            mayEdit={mayEdit}
            onClose={() => show({ exception: undefined })}
          />
        )}
      </NeedsExtension>
    </RulesFrame>
  );
}
