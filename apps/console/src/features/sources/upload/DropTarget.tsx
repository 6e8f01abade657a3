import { toast } from '#services/overlays/toasts';
import { fromEvent } from 'file-selector';
import i18next from 'i18next';
import { Upload } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../sources.module.css';
import { upload } from './upload-queue';

/** The search bar takes its own drops, and says so by preventing the default. */
const isOurs = (event: DragEvent) =>
  !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;

async function take(drop: DragEvent) {
  try {
    const files = (await fromEvent(drop)).filter((file) => file instanceof File);
    if (files.length > 0) upload(files);
    else toast('warning', i18next.t('sources:drop.empty'));
  } catch (error) {
    toast('error', i18next.t('sources:drop.failed'), String(error));
  }
}

/** Takes the files and folders that are dropped anywhere in the window. */
export function DropTarget() {
  const { t } = useTranslation('sources');
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    const shown = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', listener: (event: DragEvent) => void) =>
      window.addEventListener(type, listener, { signal: shown.signal });
    on('dragover', (event) => {
      setOver(isOurs(event));
      if (isOurs(event)) event.preventDefault();
    });
    on('dragleave', ({ relatedTarget }) => !relatedTarget && setOver(false));
    on('drop', (event) => {
      setOver(false);
      if (!isOurs(event)) return;
      event.preventDefault();
      void take(event);
    });
    return () => shown.abort();
  }, []);

  if (!isOver) return null;
  return (
    <div className={styles.drop}>
      <strong>
        <Upload size={20} aria-hidden />
        {t('drop.here')}
      </strong>
    </div>
  );
}
