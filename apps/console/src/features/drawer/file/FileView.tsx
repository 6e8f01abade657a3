import { useAuth } from '#platform/account';
import { api } from '#platform/api/client';
import { OutsideLink } from '#platform/OutsideLink';
import type { Schemas } from '@parapet/api-contract';
import { mayLookUpExternally } from '@parapet/domain/external-lookup';
import { useTranslation } from 'react-i18next';
import { ExternalPanel } from '../panels/ExternalPanel';
import { SandboxPanel } from '../panels/SandboxPanel';
import { defineView, type ViewProps } from '../parts/define-view';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';
import { Capability } from './Capability';
import { SensitiveData } from './SensitiveData';

type File = Schemas['FileProfile'];

function Basics({ file }: { file: File }) {
  const { t } = useTranslation('objects', { keyPrefix: 'file' });
  const cell = useCells();
  const threatIds = new Map(Object.entries(file.threatIdsByFamily ?? {}));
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
          when: edgeIds.length > 0,
          content: <SensitiveData edgeIds={edgeIds} />,
        },
        {
          id: 'capability',
          label: t('tab.fileCapability'),
          when: file?.isShowFileTab === true,
          content: <Capability sha1={sha1} />,
        },
        { id: 'sandbox', label: t('tab.sandbox'), content: <SandboxPanel kind="file" id={sha1} /> },
        {
          id: 'external',
          label: t('tab.external'),
          when: mayLookUpExternally(step.id, region),
          content: <ExternalPanel type="file" id={step.id} />,
        },
      ]}
    />
  );
}

export const { View, prefetch } = defineView(
  (sha1) => api.queryOptions('post', '/public/svp/v2/object/file/query', { body: { sha1 } }),
  FileProfile,
);
