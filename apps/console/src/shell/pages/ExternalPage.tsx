import { routeTitle, useExternalUrl } from '#services/account/menu';
import type { Route } from '#routes/table';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { ExternalLink } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { NotConnected } from './NotConnected';

/** Opens an outside page, and leaves a link in case the browser blocks the window. */
export function OutsidePage({ title, url }: { title: string; url: string }) {
  const { t } = useTranslation('shell');
  useEffect(() => {
    // Going back or reloading must not open it again.
    if (history.state?.opened === url) return;
    history.replaceState({ ...history.state, opened: url }, '');
    window.open(url, '_blank', 'noopener,noreferrer');
  }, [url]);

  const action = (
    <a href={url} target="_blank" rel="noopener noreferrer" className={buttonClass('primary')}>
      {t('external.action', { host: new URL(url).host })}
    </a>
  );
  return (
    <Page>
      <PageHeader title={title} />
      <Card>
        <EmptyState icon={ExternalLink} title={t('external.title')} action={action}>
          {t('external.hint')}
        </EmptyState>
      </Card>
    </Page>
  );
}

export function ExternalPage({ route }: { route: Route }) {
  const url = useExternalUrl()(route);
  return url ? <OutsidePage title={routeTitle(route)} url={url} /> : <NotConnected route={route} />;
}
