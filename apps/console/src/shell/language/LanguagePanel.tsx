import { api } from '#services/api/client';
import { currentLanguage, LANGUAGES } from '#services/i18n/i18n';
import { writeStored } from '#services/storage/storage';
import { toastError } from '#services/overlays/toasts';
import { Form, SaveButton } from '#services/forms/Form';
import { Button } from '@parapet/ui/controls/Button';
import { Muted } from '@parapet/ui/content/Muted';
import { RadioGroup } from '@parapet/ui/controls/RadioGroup';
import { Section } from '@parapet/ui/layout/Section';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { closePanel } from '../overlay-state';
import { PanelFrame } from '../PanelFrame';

// Each in its own words, for someone who cannot read the current one.
const NAMES = { en: 'English', de: 'Deutsch', ja: '日本語' };

export function LanguagePanel() {
  const { t } = useTranslation(['header', 'common']);
  const form = useForm({ defaultValues: { lang: currentLanguage() } });
  const { field } = useController({ control: form.control, name: 'lang' });
  const save = api.useMutation('post', '/ui/uic/v3/setting/language', {
    onSuccess(_answer, { body }) {
      writeStored('language', body.lang);
      location.reload();
    },
  });

  return (
    <PanelFrame title={t('language.title')}>
      <Section>
        <Form
          form={form}
          onSave={(body) => save.mutateAsync({ body })}
          savedMessage={null}
          onError={toastError}
          buttons={
            <>
              <SaveButton busy={save.isSuccess} />
              <Button onClick={closePanel}>{t('common:cancel')}</Button>
            </>
          }
        >
          <RadioGroup
            label={t('language.label')}
            value={field.value}
            onValueChange={field.onChange}
            options={LANGUAGES.map((value) => ({ value, label: NAMES[value] }))}
          />
          <Muted>{t('language.note')}</Muted>
        </Form>
      </Section>
    </PanelFrame>
  );
}
