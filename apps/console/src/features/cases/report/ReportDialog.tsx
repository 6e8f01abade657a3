import { Loaded } from '#services/api/Loaded';
import { describeError } from '#services/errors/describe-error';
import { currentLanguage } from '#services/i18n/i18n';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Modal } from '@parapet/ui/layers/Modal';
import { Inline } from '@parapet/ui/layout/Inline';
import { Stack } from '@parapet/ui/layout/Stack';
import { Notice } from '@parapet/ui/states/Notice';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reportDocument } from './report-document';
import { documentAsHtml } from './report-html';
import styles from './ReportDialog.module.css';
import { wordingOf, type CaseReport } from './sections/wording';
import { EVENTS_PER_ALERT, reportQuery, useSaveReport, type Format } from './useSaveReport';

const FORMATS: Format[] = ['md', 'json', 'csv', 'html'];

function Preview({ report }: { report: CaseReport }) {
  const { t } = useTranslation(['caseReport', 'common']);
  const html = useMemo(() => {
    const options = { language: currentLanguage(), linked: false };
    return documentAsHtml(reportDocument(wordingOf(report, t)), options);
  }, [report, t]);
  return <iframe className={styles.preview} title={t('dialog.preview')} sandbox="" srcDoc={html} />;
}

export function ReportDialog({ caseId, onClose }: { caseId: string; onClose: () => void }) {
  const { t } = useTranslation(['caseReport', 'common']);
  const [isWhole, setWhole] = useState(false);
  const preview = useQuery(
    reportQuery(caseId, { eventsPerAlert: isWhole ? undefined : EVENTS_PER_ALERT, raw: true }),
  );
  const save = useSaveReport(caseId, isWhole);

  const footer = (
    <Inline justify="end">
      {FORMATS.map((format) => (
        <Button
          key={format}
          icon={Download}
          variant={format === 'html' ? 'primary' : 'secondary'}
          busy={save.isPending && save.variables === format}
          disabled={save.isPending && save.variables !== format}
          aria-label={t('dialog.saveAs', { format: t(`dialog.format.${format}`) })}
          onClick={() => save.isPending || save.mutate(format)}
        >
          {t(`dialog.format.${format}`)}
        </Button>
      ))}
    </Inline>
  );

  return (
    <Modal
      title={t('dialog.title', { id: caseId })}
      width={980}
      closeLabel={t('common:close')}
      onClose={onClose}
      footer={footer}
    >
      <Stack>
        {save.error && (
          <Notice tone="error" title={t('dialog.failed')}>
            {describeError(save.error)}
          </Notice>
        )}
        {/* Not a toast, which would cover the buttons of the other formats. */}
        {save.data && (
          <Notice tone="info" title={t('dialog.saved', { count: save.data.lines })}>
            {save.data.omitted > 0 && t('gap.omitted', { count: save.data.omitted })}
          </Notice>
        )}
        <Checkbox
          label={t('dialog.whole')}
          hint={t('dialog.wholeHint', { count: EVENTS_PER_ALERT - 1 })}
          checked={isWhole}
          onChange={({ target }) => setWhole(target.checked)}
        />
        <div className={styles.sheet}>
          <Loaded query={preview}>{(report) => <Preview report={report} />}</Loaded>
        </div>
        <Muted small>{t('dialog.defanged')}</Muted>
      </Stack>
    </Modal>
  );
}
