import { links } from '#routes/links';
import { useNavigate } from '#services/navigation/navigate';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Stack } from '@parapet/ui/layout/Stack';
import { Tabs } from '@parapet/ui/layout/Tabs';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Each but the first is a route of that name, and has its label under `tab`. */
const TABS = ['rules', 'exceptions', 'blind-spots'] as const;

interface RulesFrameProps {
  tab: (typeof TABS)[number];
  subtitle: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The heading and the tabs that the rules' pages share. Reads the `rules` namespace. */
export function RulesFrame({ tab, subtitle, actions, children }: RulesFrameProps) {
  const { t } = useTranslation('rules');
  const navigate = useNavigate();
  return (
    <Page>
      <PageHeader title={t('title')} subtitle={subtitle} actions={actions} />
      <Tabs
        label={t('title')}
        tabs={TABS.map((id) => ({ id, label: t(`tab.${id}`) }))}
        value={tab}
        onChange={(id) => void navigate(id === 'rules' ? links.rules() : links.rulesTab(id))}
      >
        <Stack gap={14}>{children}</Stack>
      </Tabs>
    </Page>
  );
}
