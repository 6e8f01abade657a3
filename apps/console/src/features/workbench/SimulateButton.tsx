import { useUrlState } from '#services/lists/useUrlState';
import { useMaySimulate } from '#services/account/offers';
import { Button } from '@parapet/ui/controls/Button';
import { Play } from 'lucide-react';
import { useTranslation } from 'react-i18next';

export function SimulateButton() {
  const { t } = useTranslation('workbench');
  const { params, update } = useUrlState();
  if (!useMaySimulate()) return null;
  return (
    <Button
      variant="primary"
      icon={Play}
      onClick={() => update({ simulator: '1', page: params.getAll('page') })}
    >
      {t('simulate')}
    </Button>
  );
}
