import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import { Button } from '@parapet/ui/controls/Button';
import { FileText } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

const ReportDialog = lazyPart(
  async () => (await import('./ReportDialog')).ReportDialog,
  'caseReport',
);

export function ReportButton({ caseId }: { caseId: string }) {
  const { t } = useTranslation('cases');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={FileText} onClick={() => setOpen(true)}>
        {t('report')}
      </Button>
      <Boundary>
        {isOpen && <ReportDialog caseId={caseId} onClose={() => setOpen(false)} />}
      </Boundary>
    </>
  );
}
