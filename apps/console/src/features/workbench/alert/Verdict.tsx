import { useAuth } from '#services/account/account';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { AlertStatus } from '../AlertStatus';
import styles from '../queue/work.module.css';
import { REASON_LIMIT, VerdictButtons } from '../VerdictButtons';
import prose from '../workbench.module.css';

interface VerdictProps {
  alert: Schemas['Alert'];
  pending: Schemas['AlertVerdict'] | undefined;
  /** The user has begun to write a reason, about the alert as it is now. */
  onBegin: () => void;
  onChoose: (verdict: Schemas['AlertVerdict'], reason: string | undefined) => void;
}

export function Verdict({ alert, pending, onBegin, onChoose }: VerdictProps) {
  const { t } = useTranslation('queue');
  const format = useFormat();
  const mayEdit = useAuth().rights.workbench?.edit === 1;
  const { verdict, verdictReason = '', closedBy, closedAt } = alert;
  const [draft, setDraft] = useState<string>();
  // Once it is saved, the platform's reason leads again.
  if (verdict && !pending && draft === verdictReason) setDraft(undefined);

  function choose(chosen: Schemas['AlertVerdict']) {
    setDraft(draft?.trim());
    onChoose(chosen, draft?.trim());
  }

  const closing = closedBy && (
    <Muted small>{t('closedByAt', { name: closedBy, time: format.dateTime(closedAt) })}</Muted>
  );
  if (!mayEdit) {
    return (
      verdict && (
        <>
          <p className={prose.prose}>
            <AlertStatus alert={alert} /> {revealControls(verdictReason)}
          </p>
          {closing}
        </>
      )
    );
  }
  return (
    <>
      <VerdictButtons chosen={pending ?? verdict} onChoose={choose} />
      <form
        className={styles.reason}
        onSubmit={(event) => {
          event.preventDefault();
          if (verdict) choose(verdict);
        }}
      >
        <TextInput
          aria-label={t('reason')}
          placeholder={t('reason')}
          maxLength={REASON_LIMIT}
          value={draft ?? verdictReason}
          onChange={({ target }) => {
            if (draft === undefined) onBegin();
            setDraft(target.value);
          }}
        />
        {verdict && draft !== undefined && (
          <Button type="submit" busy={!!pending}>
            {t('saveReason')}
          </Button>
        )}
      </form>
      {closing}
    </>
  );
}
