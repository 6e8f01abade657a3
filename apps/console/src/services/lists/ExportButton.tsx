import type { CsvCell } from '@parapet/domain/handover/csv';
import { Button } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { ProgressBar } from '@parapet/ui/states/ProgressBar';
import { Stack } from '@parapet/ui/layout/Stack';
import { Download, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { handleFailure } from '#services/api/failures';
import { download } from '#services/sharing/download';
import { toast, toastError } from '#services/overlays/toasts';
import type { Progress, ReadPage } from './read-all-pages';

interface ExportButtonProps<Row> {
  /** The start of the file's name. */
  name: string;
  /** Calls `client.GET` with the list's filters and sort, and the given page and signal. */
  readPage: ReadPage<Row>;
  rowKey: (row: NoInfer<Row>) => string | number;
  columns: readonly { header: string; value: (row: NoInfer<Row>) => CsvCell }[];
}

/** Saves every row that matches a list's filters as CSV. While it runs, it is its own Cancel. */
export function ExportButton<Row>({ name, readPage, rowKey, columns }: ExportButtonProps<Row>) {
  const { t } = useTranslation();
  const [progress, setProgress] = useState<Partial<Progress>>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start() {
    const { signal } = (running.current = new AbortController());
    setProgress({});
    try {
      const [{ readAllPages }, { toCsv }] = await Promise.all([
        import('./read-all-pages'),
        import('@parapet/domain/handover/csv'),
      ]);
      const options = { signal, onProgress: setProgress };
      const { rows, hasChanged } = await readAllPages(readPage, rowKey, options);
      if (rows.length === 0) return toast('warning', t('export.none'));
      const cells = rows.map((row) => columns.map(({ value }) => value(row)));
      download(name, 'csv', toCsv([columns.map(({ header }) => header), ...cells]));
      const done = t('export.done', { count: rows.length });
      if (hasChanged) toast('warning', done, t('export.changed'));
      else toast('success', done);
    } catch (error) {
      if (signal.aborted) return;
      handleFailure(error);
      toastError(error, t('export.failed'));
    } finally {
      if (!signal.aborted) setProgress(undefined);
    }
  }

  function cancel() {
    running.current?.abort();
    setProgress(undefined);
  }

  return (
    <Inline gap={12}>
      {progress && (
        <Stack gap={4}>
          <Muted small>
            {progress.total ? t('export.progress', progress) : t('export.running')}
          </Muted>
          <ProgressBar label={t('export.running')} value={progress.done} max={progress.total} />
        </Stack>
      )}
      <Button icon={progress ? X : Download} onClick={progress ? cancel : () => void start()}>
        {t(progress ? 'export.cancel' : 'export.start')}
      </Button>
    </Inline>
  );
}
