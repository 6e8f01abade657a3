import { useTranslation } from 'react-i18next';
import { useAuth, useHasExtension } from '#services/account/account';

const TRANSLATED = ['administrator', 'analyst', 'read-only', 'ingest'] as const;

const translated = (id?: string) => TRANSLATED.find((each) => each === id);

/** A role's name and description. One that the console does not know keeps the platform's. */
export function useRoleTexts() {
  const { t } = useTranslation('team');
  const text = (part: 'name' | 'description') => (id: string | undefined, given?: string) => {
    const role = translated(id);
    return role ? t(`roles.${role}.${part}`) : given;
  };
  return { nameOf: text('name'), descriptionOf: text('description') };
}

/** Whether this user can change accounts and API keys here. */
export function useManagesTeam(): boolean {
  const { rights } = useAuth();
  return useHasExtension('team') && rights.accountManagement?.edit === 1;
}
