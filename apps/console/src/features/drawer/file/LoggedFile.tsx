import { ApiError } from '@parapet/api-contract';
import type { Step } from '@parapet/domain/objects/trail';
import { useTranslation } from 'react-i18next';
import { useEvidence } from '../evidence/useEvidence';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { Rows } from '../parts/Rows';
import { useCells } from '../parts/useCells';

/** A file with no SHA-1, of which there is only what events show. */
export function LoggedFile({ step }: { step: Step }) {
  const { t } = useTranslation(['objects', 'drawer']);
  const cell = useCells();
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
      tabs={[{ id: 'basic', label: t('drawer:tab.basic'), content: !hasFailed && basics }]}
    />
  );
}
