import { useAuth } from '#services/account/account';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { policyStatus, summariseGroup } from '@parapet/domain/objects/email-policy';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Section } from '@parapet/ui/layout/Section';
import { Tree } from '@parapet/ui/content/Tree';
import { MailX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { LinkToPage } from '../parts/LinkToPage';
import { Status } from '../parts/Status';

export function EmailPolicy({ user }: { user: Schemas['UserAccount'] }) {
  const { t } = useTranslation('objects', { keyPrefix: 'policy' });
  const { rights } = useAuth();
  const exchange = user.services?.exchange;
  if (!exchange)
    return (
      <EmptyState icon={MailX} title={t('none')}>
        {t('noneHint')}
      </EmptyState>
    );

  const { atpFeatures = [], atpPolicyId, dlpPolicyId } = exchange;
  const groups = atpFeatures.map(summariseGroup).map(({ name, status, features }) => ({
    id: name,
    label: t(`group.${name}`, name),
    aside: <Status name={status} />,
    children: features.map((feature) => ({
      id: `${name}.${feature.name}`,
      label: t(`feature.${feature.name}`, feature.name),
      aside: <Status name={feature.status} />,
    })),
  }));
  const dlp = {
    id: 'dlp',
    label: t('dlp'),
    aside: <Status name={dlpPolicyId ? 'enabled' : 'disabled'} />,
  };

  return (
    <>
      <Section title={t(`header.${policyStatus(exchange)}`)}>
        <Tree label={t('features')} nodes={[...groups, dlp]} />
      </Section>
      {rights.license?.linkToCAS === 1 && (atpPolicyId || dlpPolicyId) && (
        <Section>
          {atpPolicyId && (
            <LinkToPage to={links.emailPolicy(atpPolicyId)}>{t('openThreat')}</LinkToPage>
          )}
          {dlpPolicyId && (
            <LinkToPage to={links.emailPolicy(dlpPolicyId)}>{t('openDlp')}</LinkToPage>
          )}
        </Section>
      )}
    </>
  );
}
