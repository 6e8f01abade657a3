import { Step } from '@parapet/ui/content/Steps';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { ALERT_NAMES } from '../alert-names';
import { ConnectLink } from '../ConnectLink';
import { Guide } from '../Guide';
import { outcomeToasts, SIGN_IN_REFUSALS } from '../outcomes';
import { RunButton } from '../RunButton';

export function SignInPage() {
  const { t } = useTranslation('simulator');
  const trigger = api.useMutation(
    'post',
    '/public/sjg/api/v1/simulation/aad/signIns',
    outcomeToasts(SIGN_IN_REFUSALS),
  );
  return (
    <Guide
      title={t('signIn.title')}
      description={t('signIn.description')}
      alerts={[ALERT_NAMES.signIn]}
      notes={[t('signIn.note')]}
    >
      <Step text={t('signIn.stepConnect')}>
        <ConnectLink />
      </Step>
      <Step text={t('network.stepRun')}>
        <RunButton busy={trigger.isPending} onRun={() => trigger.mutate({})} />
      </Step>
    </Guide>
  );
}
