import { useAuth, useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { currentLanguage } from '#services/i18n/i18n';
import { toastError } from '#services/overlays/toasts';
import { urlId } from '@parapet/domain/objects/object-ids';
import { Button } from '@parapet/ui/controls/Button';
import { Section } from '@parapet/ui/layout/Section';
import { useTranslation } from 'react-i18next';
import { Items } from '../parts/Items';
import styles from '../parts/parts.module.css';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';
import { AnalysisState } from './AnalysisState';

const PATH = '/public/ssb/api/v3/analysisViolation';
const RISK_BY_WEIGHT = ['noRisk', 'low', 'medium', 'high'];
const RISK_LEVELS = [...RISK_BY_WEIGHT, 'notAnalyzed'];

function Submit({ url }: { url: string }) {
  const { t } = useTranslation('objects');
  const { rights } = useAuth();
  const submit = api.useMutation('post', '/ui/ext/v1/sandbox/submissions', {
    onSuccess: () => invalidate(PATH),
    onError: (error) => toastError(error),
  });
  if (!useHasExtension('sandbox') || rights.submitToSandbox !== 1) return null;
  return (
    <Button
      variant="primary"
      busy={submit.isPending}
      onClick={() => submit.mutate({ body: { url } })}
    >
      {t('sandbox.submit')}
    </Button>
  );
}

export function SandboxPanel({ kind, id }: { kind: 'file' | 'url' | 'domain'; id: string }) {
  const { t } = useTranslation('objects', { keyPrefix: 'sandbox' });
  const cell = useCells();
  const isFile = kind === 'file';
  const analysis = api.queryOptions('post', PATH, {
    body: {
      objectType: isFile ? 'file' : 'url',
      searchId: isFile ? id : urlId(id),
      lang: currentLanguage(),
    },
  });

  return (
    <AnalysisState query={analysis} action={kind === 'url' && <Submit url={id} />}>
      {({
        riskLevel,
        description,
        analysisCompletionDateTime,
        sha1,
        suspiciousBehaviorList = [],
      }) => (
        <>
          <Rows
            rows={[
              {
                label: t('risk'),
                value: shown(riskLevel, (level) =>
                  RISK_LEVELS.includes(level) ? cell.status(level) : null,
                ),
              },
              { label: t('summary'), value: description },
              {
                label: t('completed'),
                value: shown(analysisCompletionDateTime, (time) => cell.millis(Date.parse(time))),
              },
              { label: 'SHA-1', value: cell.value(sha1, isFile ? undefined : 'file') },
            ]}
          />
          {suspiciousBehaviorList.length > 0 && (
            <Section title={t('behaviours')}>
              <Items label={t('behaviours')} items={suspiciousBehaviorList}>
                {({ behavior, weight }) => (
                  <span className={styles.spread}>
                    <span>{behavior}</span>
                    {cell.status(RISK_BY_WEIGHT[weight])}
                  </span>
                )}
              </Items>
            </Section>
          )}
        </>
      )}
    </AnalysisState>
  );
}
