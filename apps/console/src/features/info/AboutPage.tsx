import { useAuth } from '#services/account/account';
import { DASH } from '#services/time/formats';
import { outsideLinks } from '#routes/links';
import { useOffers } from '#services/account/offers';
import { Badge } from '@parapet/ui/content/Badge';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Inline } from '@parapet/ui/layout/Inline';
import { Mono } from '@parapet/ui/content/Mono';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { useTranslation } from 'react-i18next';

export function AboutPage() {
  const { t } = useTranslation('info');
  const auth = useAuth();
  const { company, support } = useOffers();
  const extensions = (
    <Inline wrap gap={4}>
      {auth.extensions.map((name) => (
        <Badge key={name}>{name}</Badge>
      ))}
    </Inline>
  );
  const version = { label: t('about.version'), value: <Mono>{import.meta.env.VITE_VERSION}</Mono> };
  const user = { label: t('about.user'), value: auth.user_name };
  const offered = {
    label: t('about.extensions'),
    value: auth.extensions.length > 0 ? extensions : DASH,
  };
  const contact = (
    <a
      href={outsideLinks.contactSupport()}
      target="_blank"
      rel="noreferrer"
      className={buttonClass()}
    >
      {t('about.support')}
    </a>
  );

  // The contract requires an edition, a region and ids of everyone. Only a company has real ones.
  const platform = company
    ? [
        version,
        { label: t('about.edition'), value: <Mono>{auth.advancedInfo.view}</Mono> },
        { label: t('about.region'), value: auth.region },
        offered,
      ]
    : [version, offered];
  const account = company
    ? [
        user,
        { label: t('about.role'), value: auth.role ?? DASH },
        { label: t('about.accountId'), value: <Mono>{auth.account_id}</Mono> },
        { label: t('about.company'), value: auth.companyName },
        { label: t('about.companyId'), value: <Mono>{auth.companyGUID}</Mono> },
      ]
    : [user, { label: t('about.workspace'), value: auth.companyName }];

  return (
    <Page narrow>
      <PageHeader
        title={t('about.title')}
        subtitle={t(support ? 'about.subtitle' : 'about.subtitleWithoutSupport')}
        actions={support && contact}
      />
      <Card title={t('about.platform')}>
        <DescriptionList items={platform} />
      </Card>
      <Card title={t('about.account')}>
        <DescriptionList items={account} />
      </Card>
    </Page>
  );
}
