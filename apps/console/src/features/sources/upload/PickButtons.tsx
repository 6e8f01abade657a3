import { toast } from '#services/overlays/toasts';
import { Button } from '@parapet/ui/controls/Button';
import { FolderUp, Upload } from 'lucide-react';
import { useRef, type ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { upload } from './upload-queue';

export function PickButtons() {
  const { t } = useTranslation('sources');
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);

  function take({ target }: ChangeEvent<HTMLInputElement>) {
    if (target.files?.length) upload([...target.files]);
    else toast('warning', t('drop.empty'));
    // So that the same file can be picked again.
    target.value = '';
  }

  return (
    <>
      <Button icon={FolderUp} onClick={() => folder.current?.click()}>
        {t('pick.folder')}
      </Button>
      <Button variant="primary" icon={Upload} onClick={() => files.current?.click()}>
        {t('pick.files')}
      </Button>
      <input ref={files} type="file" hidden multiple onChange={take} />
      <input ref={folder} type="file" hidden onChange={take} {...{ webkitdirectory: '' }} />
    </>
  );
}
