import { useSingleKey, useSingleKeys } from '#services/preferences/shortcuts';
import { Button } from '@parapet/ui/controls/Button';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { Stack } from '@parapet/ui/layout/Stack';
import { use, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { REASON_LIMIT, VerdictButtons } from '../../VerdictButtons';
import { DeskContext, useDesk, type Alert } from '../desk';
import { workAt } from '../desk-work';
import styles from '../work.module.css';
import { currentRow } from './useRowFocus';
import { useVerdictKeys, VERDICT_KEYS } from './useVerdictKeys';

/** The verdicts, their reason and their keys. With no alert it still hears a key, to say that it did nothing. */
export function Judge({ alert }: { alert: Alert | undefined }) {
  const { t } = useTranslation('queue');
  const desk = use(DeskContext);
  const { judge, take, me } = useVerdictKeys();
  const hasKeys = useSingleKeys().isOn;
  const reason = useDesk(({ reasons }) => alert && reasons[alert.id]);
  const input = useRef<HTMLInputElement>(null);
  useSingleKey('r', () => input.current?.focus());
  if (!alert) return null;

  return (
    <Stack gap={8} className={styles.judge}>
      <VerdictButtons
        chosen={alert.verdict}
        keys={hasKeys ? VERDICT_KEYS : undefined}
        onChoose={judge}
      />
      <div className={styles.reason}>
        <TextInput
          ref={input}
          aria-label={t('reason')}
          placeholder={t(hasKeys ? 'reasonKeys' : 'reason')}
          maxLength={REASON_LIMIT}
          value={reason ?? ''}
          onChange={({ target }) => workAt(desk).setReason(alert.id, target.value)}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
            event.preventDefault();
            currentRow()?.focus();
          }}
        />
        {me && alert.owner?.id !== me.id && <Button onClick={take}>{t('take')}</Button>}
      </div>
    </Stack>
  );
}
