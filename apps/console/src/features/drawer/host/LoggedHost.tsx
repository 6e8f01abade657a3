import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { Rows } from '../parts/Rows';
import { useCells } from '../parts/useCells';

/** What can be known of a host that has no agent. */
export function LoggedHost({ host }: { host: Schemas['Host'] }) {
  const { t } = useTranslation('host');
  const cell = useCells();
  return (
    <Rows
      rows={[
        { label: t('hostname'), value: cell.value(host.hostname) },
        { label: t('os.name'), value: host.os?.name },
        { label: t('lastIp'), value: cell.value(host.last_ip_used, 'ip') },
        {
          label: t('lastUser'),
          value: cell.named(host.last_logged_on_user, 'user', host.last_logged_on_user_id),
        },
      ]}
    />
  );
}
