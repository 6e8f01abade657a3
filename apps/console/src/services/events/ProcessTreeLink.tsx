import { links } from '#routes/links';
import { useHasExtension } from '#services/account/account';
import { useMayOpen } from '#services/account/menu';
import { Link } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { unpackProcessId } from '@parapet/domain/objects/object-ids';
import { buttonClass } from '@parapet/ui/controls/Button';
import { ListTree } from 'lucide-react';
import { useTranslation } from 'react-i18next';

/** Draws nothing where the platform has no tree, or this user may not open it. */
export function ProcessTreeLink({ id }: { id: string }) {
  const { t } = useTranslation();
  const to = links.processTree(id);
  const mayOpen = useMayOpen();
  if (!useHasExtension('hunting') || !mayOpen(to)) return null;
  return (
    <Link to={to} className={buttonClass('secondary', 'small')}>
      <ListTree size={14} aria-hidden />
      {t('processTree')}
    </Link>
  );
}

/** To the tree of the process that acts in an event, rather than of its parent or its target. */
export function RecordTreeLink({ record }: { record: Schemas['EventRecord'] }) {
  const pid = record.common.find(({ name }) => name === 'process.pid')?.value;
  const processes = record.objects.filter(({ kind }) => kind === 'process');
  const process =
    processes.find(({ id }) => unpackProcessId(id)?.pid === Number(pid)) ?? processes[0];
  return process && <ProcessTreeLink id={process.id} />;
}
