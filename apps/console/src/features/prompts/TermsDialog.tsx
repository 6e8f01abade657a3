import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { signOut } from '#services/session/sign-out';
import { toastError } from '#services/overlays/toasts';
import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { Prose } from '@parapet/ui/content/Prose';
import { ScrollGate } from '@parapet/ui/content/ScrollGate';
import { Stack } from '@parapet/ui/layout/Stack';
import { Fragment, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './prompts.module.css';

const CLAUSES = ['authority', 'data', 'accounts', 'actions', 'incidents', 'ending'] as const;

export function TermsDialog({ onDone }: { onDone: () => void }) {
  const { t } = useTranslation(['prompts', 'common']);
  const version = useAuth().advancedInfo.showMSPTermsPopup ?? 0;
  const [isRead, setRead] = useState(false);
  const accept = api.useMutation('post', '/ui/uic/v3/acceptTermsPopup', {
    onError: (error) => toastError(error),
    onSuccess() {
      onDone();
      void invalidate('/ui/uic/v3/auth');
    },
  });

  return (
    <Modal
      title={t('terms.title')}
      width={640}
      footer={
        <>
          <span className={styles.footnote}>{!isRead && t('readToEnd')}</span>
          <Button onClick={() => signOut({ reason: 'legalModal' })}>{t('common:cancel')}</Button>
          <Button
            variant="primary"
            disabled={!isRead}
            busy={accept.isPending}
            onClick={() => accept.mutate({ body: { version } })}
          >
            {t('terms.accept')}
          </Button>
        </>
      }
    >
      <Stack>
        <p>{t('terms.intro', { version })}</p>
        <ScrollGate
          label={t('termsText')}
          threshold={1}
          maxHeight="min(320px, 45vh)"
          onEnd={() => setRead(true)}
        >
          <Prose>
            {CLAUSES.map((clause) => (
              <Fragment key={clause}>
                <h3>{t(`terms.${clause}.title`)}</h3>
                <p>{t(`terms.${clause}.text`)}</p>
              </Fragment>
            ))}
          </Prose>
        </ScrollGate>
      </Stack>
    </Modal>
  );
}
