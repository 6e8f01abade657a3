import { handleFailure } from '#services/api/failures';
import { toast, toastError } from '#services/overlays/toasts';
import { saveFile } from '#services/sharing/download';
import { useFormat } from '#services/time/useFormat';
import { Button } from '@parapet/ui/controls/Button';
import { Menu } from '@parapet/ui/layers/Menu';
import { usePopup } from '@parapet/ui/layers/usePopup';
import { Download, X } from 'lucide-react';
import prettyBytes from 'pretty-bytes';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { huntClient } from '#services/api/hunt-client';
import { useHunt } from './useHunt';
import type { Scope } from './useMatches';

const PROGRESS_BYTES = 500_000;

interface ExportEventsProps {
  scope: Scope;
  columns: string[];
  total?: number;
}

/** Every match, as a stream that the browser keeps on disk. It goes on if the analyst leaves the page. */
export function ExportEvents({ scope, columns, total }: ExportEventsProps) {
  const { t } = useTranslation(['hunt', 'common']);
  const { locale } = useFormat();
  const { order } = useHunt();
  const { anchor, close, trigger } = usePopup('menu');
  const [received, setReceived] = useState<number>();
  const running = useRef<AbortController>(undefined);

  async function save(format: 'csv' | 'jsonl', columns?: string[]) {
    const { signal } = (running.current = new AbortController());
    let bytes = 0;
    const counting = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        bytes += chunk.length;
        setReceived(bytes - (bytes % PROGRESS_BYTES));
        onward.enqueue(chunk);
      },
    });
    setReceived(0);
    try {
      const params = { query: { ...scope, order, format, columns } };
      const { response } = await huntClient.GET('/ui/ext/v1/hunt/export', {
        params,
        signal,
        parseAs: 'stream',
      });
      // Such as the sign-in page of a proxy, which must not be saved as the events.
      if (!/csv|ndjson/.test(response.headers.get('content-type') ?? '')) {
        return toast('error', t('common:export.failed'), t('common:error.malformed'));
      }
      saveFile('events', format, await new Response(response.body?.pipeThrough(counting)).blob());
      toast('success', t('export.done'));
    } catch (error) {
      if (signal.aborted) return;
      handleFailure(error);
      toastError(error, t('common:export.failed'));
    } finally {
      setReceived(undefined);
    }
  }

  const items = [
    { label: t('export.columns'), onSelect: () => void save('csv', columns) },
    { label: t('export.csv'), onSelect: () => void save('csv') },
    { label: t('export.jsonl'), onSelect: () => void save('jsonl') },
  ];
  return (
    <>
      {received === undefined ? (
        <Button icon={Download} disabled={!total} {...trigger}>
          {t('common:export.start')}
        </Button>
      ) : (
        <Button icon={X} onClick={() => running.current?.abort()}>
          {t('export.cancel', { size: prettyBytes(received, { locale }) })}
        </Button>
      )}
      {anchor && (
        <Menu
          anchor={anchor}
          label={t('common:export.start')}
          header={t('export.all', { count: total })}
          items={items}
          onClose={close}
        />
      )}
    </>
  );
}
