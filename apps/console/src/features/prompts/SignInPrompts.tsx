import { useAuth } from '#services/account/account';
import { useFrame } from '#services/overlays/frames';
import { PlatformLink } from '#services/links/PlatformLink';
import { openIdentityPage } from '#services/session/identity';
import { webUrl } from '#services/links/web-url';
import { Link } from '#services/navigation/navigate';
import { atOwnCompany, links } from '#routes/links';
import { Button, buttonClass } from '@parapet/ui/controls/Button';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Modal } from '@parapet/ui/layers/Modal';
import { Stack } from '@parapet/ui/layout/Stack';
import { MessageSquareText, Power, ShieldQuestion } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { Highlights } from './Highlights';
import { useMfaOptOut } from './usePrompts';

interface PromptProps {
  onDone: () => void;
}

/** Only the closable-modals flag gives these prompts a way out besides their action. */
function Prompt({ onDone, children, ...modal }: PromptProps & ComponentProps<typeof Modal>) {
  const { t } = useTranslation();
  const isClosable = useAuth().featureFlags['closable-modals'] === 1;
  return (
    <Modal {...modal} onClose={isClosable ? onDone : undefined} closeLabel={t('close')}>
      <Stack gap={16}>{children}</Stack>
    </Modal>
  );
}

export function MfaPrompt({ onDone }: PromptProps) {
  const { t } = useTranslation('prompts');
  const level = useAuth().prompts?.mfa === 'company' ? 'company' : 'user';
  const [optOut, storeOptOut] = useMfaOptOut();
  // It returns if the user backs out of the identity platform's page.
  if (useFrame().frame) return null;

  const action =
    level === 'company' ? (
      <Link
        className={buttonClass('primary')}
        to={atOwnCompany(links.mfaSettings())}
        onClick={onDone}
      >
        {t('mfa.company.action')}
      </Link>
    ) : (
      <Button variant="primary" onClick={() => openIdentityPage('mfa')}>
        {t('mfa.user.action')}
      </Button>
    );
  return (
    <Prompt
      title={t(`mfa.${level}.title`)}
      width={560}
      onDone={onDone}
      footer={
        <>
          {optOut && <Button onClick={onDone}>{t('mfa.without')}</Button>}
          {action}
        </>
      }
    >
      <p>{t(`mfa.${level}.text`)}</p>
      <Checkbox
        label={t('mfa.never')}
        checked={optOut !== undefined}
        onChange={({ target }) => storeOptOut(target.checked ? 'true' : undefined)}
      />
    </Prompt>
  );
}

export function MigrationNotice({ onDone }: PromptProps) {
  const { t } = useTranslation(['prompts', 'common']);
  const { companyName, links: outside } = useAuth();
  const action = webUrl(outside?.migration) ? (
    <PlatformLink className={buttonClass('primary')} to={outside?.migration} onClick={onDone}>
      {t('migration.action')}
    </PlatformLink>
  ) : (
    <Button variant="primary" onClick={onDone}>
      {t('common:ok')}
    </Button>
  );
  return (
    <Prompt title={t('migration.title')} width={560} onDone={onDone} footer={action}>
      <p>{t('migration.text', { company: companyName })}</p>
    </Prompt>
  );
}

const COMPANION_POINTS = [
  ['ask', MessageSquareText],
  ['check', ShieldQuestion],
  ['control', Power],
] as const;

export function CompanionPrompt({ onDone }: PromptProps) {
  const { t } = useTranslation('prompts');
  return (
    <Prompt
      title={t('companion.title')}
      width={832}
      onDone={onDone}
      footer={
        <Link
          className={buttonClass('primary')}
          to={atOwnCompany(links.enableCompanion())}
          onClick={onDone}
        >
          {t('companion.action')}
        </Link>
      }
    >
      <p>{t('companion.intro')}</p>
      <Highlights
        items={COMPANION_POINTS.map(([id, icon]) => ({
          icon,
          title: t(`companion.${id}.title`),
          text: t(`companion.${id}.text`),
        }))}
      />
    </Prompt>
  );
}
