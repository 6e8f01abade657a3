import { api } from '#services/api/client';
import { currentLanguage, LANGUAGES } from '#services/i18n/i18n';
import { writeStored } from '#services/storage/storage';
import { toastError } from '#services/overlays/toasts';
import { Button } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { RadioGroup } from '@parapet/ui/controls/RadioGroup';
import { Section } from '@parapet/ui/layout/Section';
import { Stack } from '@parapet/ui/layout/Stack';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { closePanel } from '../overlay-state';
import { PanelFrame } from '../PanelFrame';

// Each in its own words, for someone who cannot read the current one.
const NAMES = { en: 'English', de: 'Deutsch', ja: '日本語' };

export function LanguagePanel() {
  const { t } = useTranslation(['header', 'common']);
  const [lang, setLang] = useState(currentLanguage);
  const save = api.useMutation('post', '/ui/uic/v3/setting/language', {
    onError: (error) => toastError(error),
    onSuccess(_answer, { body }) {
      writeStored('language', body.lang);
      location.reload();
    },
  });

  return (
    <PanelFrame title={t('language.title')}>
      <Section>
        <Stack gap={16}>
          <RadioGroup
            label={t('language.label')}
            value={lang}
            onValueChange={setLang}
            options={LANGUAGES.map((value) => ({ value, label: NAMES[value] }))}
          />
          <Muted>{t('language.note')}</Muted>
          <Inline>
            <Button
              variant="primary"
              busy={save.isPending || save.isSuccess}
              onClick={() => save.mutate({ body: { lang } })}
            >
              {t('common:save')}
            </Button>
            <Button onClick={closePanel}>{t('common:cancel')}</Button>
          </Inline>
        </Stack>
      </Section>
    </PanelFrame>
  );
}
