import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { useNow } from '#services/time/clock';
import { createFormats } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import { currentZoneName, zoneNames } from '@parapet/domain/time/zone-names';
import { utcOffset } from '@parapet/domain/time/zones';
import { toastError } from '#services/overlays/toasts';
import { Form, SaveButton } from '#services/forms/Form';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Field } from '@parapet/ui/controls/Field';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Select } from '@parapet/ui/controls/Select';
import { Stack } from '@parapet/ui/layout/Stack';
import { useMemo } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

const ownZone = currentZoneName(new Intl.DateTimeFormat().resolvedOptions().timeZone);

// The city comes first, so that typing its name in the list finds it.
function zoneOptions(current: string) {
  const zones = new Set(['UTC', current, ownZone, ...zoneNames()]);
  return [...zones]
    .map((value) => ({ value, label: value.replaceAll('_', ' ').split('/').reverse().join(', ') }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

const refresh = () => invalidate('/ui/uic/v3/auth');

function TimeZoneForm() {
  const { t } = useTranslation('settings');
  const { rights, consoleSettings } = useAuth();
  const mayChange = rights.console === 1;
  const { locale, timeZone: saved } = useFormat();
  const form = useForm({ defaultValues: { timeZone: saved } });
  const { value: timeZone, onChange: setTimeZone } = useController({
    control: form.control,
    name: 'timeZone',
  }).field;
  const options = useMemo(() => zoneOptions(saved), [saved]);
  const now = useNow();
  const save = api.useMutation('put', '/ui/ext/v1/settings/timeZone', { onSuccess: refresh });
  const { date, time } = createFormats(locale, timeZone);

  return (
    <Form
      form={form}
      readOnly={!mayChange}
      saved={{ values: { timeZone: saved }, version: consoleSettings.timeZoneVersion, refresh }}
      onSave={(values, { version }) => save.mutateAsync({ body: { ...values, version } })}
      savedMessage={t('zone.saved')}
      onError={toastError}
      buttons={
        <>
          <SaveButton />
          <Button onClick={() => setTimeZone(ownZone)}>{t('zone.own', { zone: ownZone })}</Button>
        </>
      }
    >
      <Stack align="start">
        <Field
          label={t('zone.title')}
          hint={t('zone.now', {
            time: `${date(now)} ${time(now)}`,
            offset: utcOffset(timeZone, now),
          })}
        >
          <Select
            options={options}
            value={timeZone}
            disabled={!mayChange}
            onChange={({ target }) => setTimeZone(target.value)}
          />
        </Field>
      </Stack>
    </Form>
  );
}

export function TimeZonePage() {
  const { t } = useTranslation('settings');
  return (
    <Page narrow>
      <PageHeader title={t('zone.title')} subtitle={t('zone.subtitle')} />
      <Card>
        <NeedsExtension name="settings">
          <TimeZoneForm />
        </NeedsExtension>
      </Card>
    </Page>
  );
}
