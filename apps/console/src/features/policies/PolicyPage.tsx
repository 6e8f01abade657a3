import { DetailPage } from '#services/lists/DetailPage';
import { Card } from '@parapet/ui/layout/Card';
import type { QueryKey, UseQueryOptions } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import { useTranslation } from 'react-i18next';

interface PolicyPageProps<Policy, Failure, Key extends QueryKey> {
  kind: 'data' | 'email';
  query: UseQueryOptions<Policy, Failure, Policy, Key>;
  listLink: string;
  form: ComponentType<{ policy: NoInfer<Policy> }>;
}

/** The page around one policy's form. */
export function PolicyPage<
  Policy extends { id: string; name: string },
  Failure,
  Key extends QueryKey,
>({ kind, query, listLink, form: Settings }: PolicyPageProps<Policy, Failure, Key>) {
  const { t } = useTranslation('policies');
  return (
    <DetailPage
      narrow
      title={t(`${kind}.title`)}
      name={({ name }) => name}
      subtitle={t(`${kind}.editing`)}
      extension="policies"
      query={query}
      back={{ to: listLink, label: t('all') }}
    >
      {(policy) => (
        <Card>
          <Settings key={policy.id} policy={policy} />
        </Card>
      )}
    </DetailPage>
  );
}
