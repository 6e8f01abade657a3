import type { ApiError, ExtensionName } from '@parapet/api-contract';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { useQuery, type QueryKey, type UseQueryOptions } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHasExtension } from '#services/account/account';
import { Loaded } from '#services/api/Loaded';
import { useMayOpen } from '#services/account/menu';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { useCrumb } from '#services/navigation/page-detail';
import { BackToList } from './BackToList';

interface DetailPageProps<Data, Failure, Key extends QueryKey> {
  /** The heading, until `name` gives the record's own. */
  title: string;
  name?: (data: NoInfer<Data>) => string;
  subtitle?: ReactNode;
  extension: ExtensionName;
  /** From `api.queryOptions`. It is only asked of a platform that offers the extension. */
  query: UseQueryOptions<Data, Failure, Data, Key>;
  /** The list that the record belongs to. */
  back?: { to: string; label: string };
  narrow?: boolean;
  children: (data: NoInfer<Data>) => ReactNode;
}

/** A page around one record, to read or to edit. */
export function DetailPage<Data, Failure = ApiError, Key extends QueryKey = QueryKey>(
  props: DetailPageProps<Data, Failure, Key>,
) {
  const { title, subtitle, extension, back, narrow, children } = props;
  const { t } = useTranslation('lists');
  const mayOpen = useMayOpen();
  const query = useQuery({ ...props.query, enabled: useHasExtension(extension) });
  const name = query.data === undefined ? undefined : props.name?.(query.data);
  useCrumb(name);

  return (
    <Page narrow={narrow}>
      <PageHeader
        title={name ?? title}
        subtitle={subtitle}
        actions={back && mayOpen(back.to) && <BackToList path={back.to}>{back.label}</BackToList>}
      />
      <NeedsExtension name={extension}>
        <Loaded
          query={query}
          empty={
            <EmptyState icon={SearchX} title={t('missing.title')}>
              {t('missing.hint')}
            </EmptyState>
          }
        >
          {children}
        </Loaded>
      </NeedsExtension>
    </Page>
  );
}
