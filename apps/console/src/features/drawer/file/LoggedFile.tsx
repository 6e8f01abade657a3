import { useAuth } from '#services/account/account';
import { useOffers } from '#services/account/offers';
import { mayLookUpExternally } from '@parapet/domain/objects/external-lookup';
import { ApiError } from '@parapet/api-contract';
import type { Step } from '@parapet/domain/objects/trail';
import { useTranslation } from 'react-i18next';
import { useEvidence } from '../evidence/useEvidence';
import { ExternalPanel } from '../panels/ExternalPanel';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { Rows } from '../parts/Rows';
import { useCells } from '../parts/useCells';

/** A file with no SHA-1, of which there is only what events show. */
export function LoggedFile({ step }: { step: Step }) {
  const { t } = useTranslation(['objects', 'drawer']);
  const cell = useCells();
  const { region } = useAuth();
  const { externalIntelligence } = useOffers();
  const [, hash = ''] = /^(?:sha256:|md5:)?([\da-f]{32,64})$/i.exec(step.id) ?? [];
  const query = useEvidence(step);
  // The evidence below says so itself.
  const hasFailed = !query.data && query.error instanceof ApiError && query.error.status !== 404;
  const basics = (
    <Panel query={query}>
      {({ object }) => <Rows rows={[{ label: t('file.name'), value: cell.value(object.name) }]} />}
    </Panel>
  );
  return (
    <Profile
      step={step}
      query={query}
      name={query.data?.object.name}
      tabs={[
        { id: 'basic', label: t('drawer:tab.basic'), content: !hasFailed && basics },
        {
          id: 'external',
          label: t('tab.external'),
          when: externalIntelligence && hash !== '' && mayLookUpExternally(hash, region),
          content: <ExternalPanel type="file" id={hash} />,
        },
      ]}
    />
  );
}
