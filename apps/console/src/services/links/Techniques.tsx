import type { Schemas } from '@parapet/api-contract';
import { techniqueLink, techniqueTitle } from '@parapet/domain/objects/techniques';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { useTranslation } from 'react-i18next';
import { OutsideLink } from './OutsideLink';

/** MITRE ATT&CK techniques, each linked to its public page. */
export function Techniques({ techniques = [] }: { techniques?: Schemas['Technique'][] }) {
  const { t } = useTranslation();
  if (techniques.length === 0) return <Muted>{t('techniques.none')}</Muted>;
  return (
    <Stack gap={12}>
      {techniques.map((technique) => (
        <Stack key={technique.id} gap={2} align="start">
          <OutsideLink href={techniqueLink(technique)}>{techniqueTitle(technique)}</OutsideLink>
          {technique.tactics && <Muted>{technique.tactics.join(', ')}</Muted>}
          {technique.descriptions?.map((description) => (
            <p key={description}>{description}</p>
          ))}
        </Stack>
      ))}
    </Stack>
  );
}
