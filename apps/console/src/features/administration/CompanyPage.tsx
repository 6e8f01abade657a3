import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { DetailPage } from '#services/lists/DetailPage';
import { Form } from '#services/forms/Form';
import { TextField } from '#services/forms/TextField';
import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { Card } from '@parapet/ui/layout/Card';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Mono } from '@parapet/ui/content/Mono';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

function Contact({ contact }: { contact?: Schemas['CompanyContact'] }) {
  const { t } = useTranslation('administration');
  const form = useForm({ defaultValues: { name: '', email: '', phone: '', ...contact } });
  const save = api.useMutation('put', '/ui/ext/v1/company/contact', {
    onSuccess: () => invalidate('/ui/ext/v1/company'),
  });
  const checkEmail = (text: string) =>
    /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text) ? undefined : t('company.badEmail');

  return (
    <Form
      form={form}
      readOnly={useAuth().rights.console !== 1}
      onSave={(values) => save.mutateAsync({ body: { ...values, email: values.email.trim() } })}
    >
      <TextField control={form.control} name="name" label={t('name')} />
      <TextField
        control={form.control}
        name="email"
        label={t('company.email')}
        inputMode="email"
        maxLength={254}
        check={checkEmail}
      />
      <TextField
        control={form.control}
        name="phone"
        label={t('company.phone')}
        type="tel"
        maxLength={32}
        optional
      />
    </Form>
  );
}

export function CompanyPage() {
  const { t } = useTranslation('administration');
  return (
    <DetailPage
      narrow
      title={t('company.title')}
      subtitle={t('company.subtitle')}
      extension="company"
      query={api.queryOptions('get', '/ui/ext/v1/company')}
    >
      {({ id, name, region, contact }) => (
        <>
          <Card>
            <DescriptionList
              items={[
                { label: t('company.name'), value: name },
                { label: t('company.id'), value: <Mono>{id}</Mono> },
                { label: t('company.region'), value: region ?? DASH },
              ]}
            />
          </Card>
          <Card title={t('company.contact')}>
            <Contact key={id} contact={contact} />
          </Card>
        </>
      )}
    </DetailPage>
  );
}
