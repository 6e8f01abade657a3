import { now } from '#services/time/clock';
import { useNavigate } from '#services/navigation/navigate';
import { atOwnCompany, links } from '#routes/links';
import { Button } from '@parapet/ui/controls/Button';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Modal } from '@parapet/ui/layers/Modal';
import { Stack } from '@parapet/ui/layout/Stack';
import { Coins, Gauge, ListOrdered } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Highlights } from './Highlights';
import { useCreditAlertClosedAt } from './usePrompts';

const POINTS = [
  ['score', Gauge],
  ['assets', ListOrdered],
  ['cost', Coins],
] as const;

export function CreditAlert({ onDone }: { onDone: () => void }) {
  const { t } = useTranslation(['prompts', 'common']);
  const navigate = useNavigate();
  const [, storeClosedAt] = useCreditAlertClosedAt();
  const [agrees, setAgrees] = useState(false);

  function close() {
    storeClosedAt(String(now()));
    onDone();
  }
  async function activate() {
    await navigate(atOwnCompany(links.creditSettings()));
    close();
  }

  return (
    <Modal
      title={t('credit.title')}
      width={1100}
      onClose={close}
      closeLabel={t('common:close')}
      footer={
        <>
          <Button disabled={agrees} onClick={close}>
            {t('notNow')}
          </Button>
          <Button variant="primary" disabled={!agrees} onClick={() => void activate()}>
            {t('credit.activate')}
          </Button>
        </>
      }
    >
      <Stack gap={16}>
        <p>{t('credit.intro')}</p>
        <Highlights
          items={POINTS.map(([id, icon]) => ({
            icon,
            title: t(`credit.${id}.title`),
            text: t(`credit.${id}.text`),
          }))}
        />
        <Checkbox
          label={t('credit.agree')}
          checked={agrees}
          onChange={({ target }) => setAgrees(target.checked)}
        />
      </Stack>
    </Modal>
  );
}
