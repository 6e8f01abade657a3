import { links } from '#routes/links';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { BackToList } from '#services/lists/BackToList';
import { useCrumb } from '#services/navigation/page-detail';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface BesideCasesProps {
  title: string;
  subtitle: string;
  children: ReactNode;
}

/** A page that the list of cases leads to. */
export function BesideCases({ title, subtitle, children }: BesideCasesProps) {
  const { t } = useTranslation('cases');
  useCrumb(title);
  return (
    <Page>
      <PageHeader
        title={title}
        subtitle={subtitle}
        actions={<BackToList path={links.cases()}>{t('allCases')}</BackToList>}
      />
      <NeedsExtension name="cases">{children}</NeedsExtension>
    </Page>
  );
}
