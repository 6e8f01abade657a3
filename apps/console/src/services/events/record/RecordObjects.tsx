import { launchState } from '#services/drawer/launch';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { OpenersContext, useTrail, type Openers } from '#services/drawer/useTrail';
import { useNavigate } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { knownFromRecord } from '@parapet/domain/objects/event-steps';
import { extendTrail, type Step } from '@parapet/domain/objects/trail';
import { Inline } from '@parapet/ui/layout/Inline';
import { useTranslation } from 'react-i18next';
import { withRecord } from '../record-address';

/** Each object closes the record, which would cover its drawer, and adds a step to the trail. */
export function RecordObjects({ record }: { record: Schemas['EventRecord'] }) {
  const { objects, common } = record;
  const { t } = useTranslation('events');
  const navigate = useNavigate();
  const { steps, linkToTrail } = useTrail();
  if (objects.length === 0) return null;

  const linkTo = (step: Step) => withRecord(linkToTrail(extendTrail(steps, step)), undefined);
  const openers: Openers = {
    linkTo,
    open: (step) => void navigate(linkTo(step), { state: launchState(step) }),
  };
  return (
    <OpenersContext value={openers}>
      <Inline gap={12} role="group" aria-label={t('record.objects')}>
        {objects.map((object, index) => (
          <ObjectLink key={index} object={{ ...object, ...knownFromRecord(common, object) }} />
        ))}
      </Inline>
    </OpenersContext>
  );
}
