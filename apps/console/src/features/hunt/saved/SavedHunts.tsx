import { useAuth } from '#services/account/account';
import { Button } from '@parapet/ui/controls/Button';
import { Menu } from '@parapet/ui/layers/Menu';
import { usePopup } from '@parapet/ui/layers/usePopup';
import { Bookmark, BookmarkPlus, History } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useHunt } from '../useHunt';
import { SavedList } from './SavedList';
import { SaveHunt } from './SaveHunt';
import { useHistory } from './useHistory';

const SHOWN_CHARACTERS = 90;

export function SavedHunts({ hasRun }: { hasRun: boolean }) {
  const { t } = useTranslation('hunt');
  const { q, update } = useHunt();
  const history = useHistory(hasRun && q);
  const { anchor, close, trigger } = usePopup('menu');
  const [dialog, setDialog] = useState<'list' | 'save'>();
  const mayEdit = useAuth().rights.workbench?.edit === 1;
  const items = history.map((query) => ({
    label: query.length > SHOWN_CHARACTERS ? `${query.slice(0, SHOWN_CHARACTERS)}…` : query,
    onSelect: () => update({ q: query }),
  }));

  return (
    <>
      <Button icon={History} disabled={items.length === 0} {...trigger}>
        {t('history')}
      </Button>
      <Button icon={Bookmark} onClick={() => setDialog('list')}>
        {t('saved.title')}
      </Button>
      {mayEdit && (
        <Button icon={BookmarkPlus} disabled={!hasRun} onClick={() => setDialog('save')}>
          {t('saved.save')}
        </Button>
      )}
      {anchor && <Menu anchor={anchor} label={t('history')} items={items} onClose={close} />}
      {dialog === 'list' && <SavedList mayEdit={mayEdit} onClose={() => setDialog(undefined)} />}
      {dialog === 'save' && <SaveHunt onClose={() => setDialog(undefined)} />}
    </>
  );
}
