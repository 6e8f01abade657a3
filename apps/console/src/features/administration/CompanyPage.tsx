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

const refresh = () => invalidate('/ui/ext/v1/company');

function Contact({ contact, version }: { contact?: Schemas['CompanyContact']; version?: string }) {
  const { t } = useTranslation('administration');
  const values = { name: '', email: '', phone: '', ...contact };
  const form = useForm({ defaultValues: values });
  const save = api.useMutation('put', '/ui/ext/v1/company/contact', { onSuccess: refresh });
  const checkEmail = (text: string) =>
    /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text) ? undefined : t('company.badEmail');

  return (
    <Form
      form={form}
      readOnly={useAuth().rights.console !== 1}
      draft="company contact"
      saved={{ values, version, refresh }}
      onSave={(typed, { version, headers }) =>
        save.mutateAsync({ body: { ...typed, email: typed.email.trim(), version }, headers })
      }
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
      {({ id, name, region, contact, contactVersion }) => (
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
            <Contact key={id} contact={contact} version={contactVersion} />
          </Card>
        </>
      )}
    </DetailPage>
  );
}
