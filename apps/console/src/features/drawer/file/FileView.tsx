import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { prefetch as prefetchQuery } from '#services/api/query-client';
import { OutsideLink } from '#services/links/OutsideLink';
import { useOffers } from '#services/account/offers';
import { ApiError, type Schemas } from '@parapet/api-contract';
import { mayLookUpExternally } from '@parapet/domain/objects/external-lookup';
import type { Step } from '@parapet/domain/objects/trail';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useEvidence, useHasEvidence } from '../evidence/useEvidence';
import { ExternalPanel } from '../panels/ExternalPanel';
import { SandboxPanel } from '../panels/SandboxPanel';
import type { ViewProps } from '../parts/define-view';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';
import { Capability } from './Capability';
import { LoggedFile } from './LoggedFile';
import { SensitiveData } from './SensitiveData';

type File = Schemas['FileProfile'];

function Basics({ file }: { file: File }) {
  const { t } = useTranslation('objects', { keyPrefix: 'file' });
  const cell = useCells();
  const hasThreats = useOffers().objectKinds.includes('threat');
  const threatIds = new Map(Object.entries((hasThreats && file.threatIdsByFamily) || {}));
  return (
    <>
      <Rows
        rows={[
          {
            label: t('prevalence'),
            value: shown(file.prevalence, (count) => t('hosts', { count })),
          },
          { label: t('name'), value: cell.value(file.fileName) },
          {
            label: t('detection'),
            value: shown(file.detectionName, (name) => (
              <OutsideLink href={file.encyclopediaLink}>{name}</OutsideLink>
            )),
          },
          cell.list(t('families'), file.familyName, (name) =>
            cell.named(name, 'threat', threatIds.get(name)),
          ),
          { label: t('type'), value: file.fileType },
          { label: t('size'), value: cell.bytes(file.fileSize) },
          { label: t('memoryResident'), value: cell.yesNo(file.memoryResident) },
          cell.list(t('signer'), file.fileSigner, (signer) => signer),
        ]}
      />
      <Rows
        title={t('hashes')}
        rows={[
          { label: 'MD5', value: cell.value(file.fileMD5) },
          { label: 'SHA-1', value: cell.value(file.fileSHA1) },
          { label: 'SHA-256', value: cell.value(file.sha256) },
          { label: 'TLSH', value: cell.value(file.tlsh) },
        ]}
      />
    </>
  );
}

function FileProfile({ step, query }: ViewProps<File>) {
  const { t } = useTranslation(['objects', 'drawer']);
  const { region } = useAuth();
  const offers = useOffers();
  const file = query.data;
  // A link may name the file by another hash.
  const sha1 = file?.fileSHA1 ?? step.id;
  const edgeIds = step.context?.edges?.split(',').filter(Boolean) ?? file?.edgeIds ?? [];

  return (
    <Profile
      step={step}
      query={query}
      name={file?.fileName}
      detail={file?.fileType}
      tabs={[
        {
          id: 'basic',
          label: t('drawer:tab.basic'),
          content: <Panel query={query}>{(data) => <Basics file={data} />}</Panel>,
        },
        {
          id: 'sensitive',
          label: t('tab.sensitive'),
          when: offers.lineage && edgeIds.length > 0,
          content: <SensitiveData edgeIds={edgeIds} />,
        },
        {
          id: 'capability',
          label: t('tab.fileCapability'),
          when: offers.analysis && file?.isShowFileTab === true,
          content: <Capability id={step.id} sha1={sha1} />,
        },
        {
          id: 'sandbox',
          label: t('tab.sandbox'),
          when: offers.analysis,
          content: <SandboxPanel kind="file" id={sha1} />,
        },
        {
          id: 'external',
          label: t('tab.external'),
          when: offers.externalIntelligence && mayLookUpExternally(step.id, region),
          content: <ExternalPanel type="file" id={step.id} />,
        },
      ]}
    />
  );
}

const fileQuery = (sha1: string) =>
  api.queryOptions('post', '/public/svp/v2/object/file/query', { body: { sha1 } });

const lacksSha1 = ({ id }: Step) => /^(?:sha256|md5|path):/.test(id);

export function prefetch(step: Step): void {
  if (!lacksSha1(step)) prefetchQuery(fileQuery(step.id));
}

export function View({ step }: { step: Step }) {
  const isLoggedOnly = useHasEvidence(step) && lacksSha1(step);
  const evidence = useEvidence(step).data;
  const query = useQuery({ ...fileQuery(step.id), enabled: !isLoggedOnly });
  // A bare SHA-256 or MD5 may also be that of a file with no SHA-1.
  const hasNoProfile = query.error instanceof ApiError && query.error.status === 404;
  if (isLoggedOnly || (hasNoProfile && evidence)) return <LoggedFile step={step} />;
  return <FileProfile step={step} query={query} />;
}
