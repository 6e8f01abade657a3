import { links } from '#routes/links';
import { Link } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { termText } from '@parapet/detection/query/write';
import { buttonClass } from '@parapet/ui/controls/Button';
import { History } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useMayHunt } from '../useMayHunt';

const SECONDS = 300;

/** Leads to all that happened just before and after an event: on its host, or else at its address. */
export function Around({ record: { time, common } }: { record: Schemas['EventRecord'] }) {
  const { t } = useTranslation('events');
  const [host, address] = ['host.name', 'source.ip'].map(
    (wanted) => common.find(({ name }) => name === wanted)?.value,
  );
  if (!useMayHunt()) return null;

  const second = Math.floor(time / 1000);
  const period = { from: Math.max(0, second - SECONDS), to: second + SECONDS };
  const atAddress =
    address && ['source.ip', 'destination.ip'].map((end) => termText(end, address)).join(' or ');
  return (
    <Link
      className={buttonClass('secondary', 'small')}
      to={links.hunt(host ? termText('host.name', host) : atAddress, period, { order: 'asc' })}
    >
      <History size={14} aria-hidden />
      {t(host ? 'record.aroundHost' : address ? 'record.aroundAddress' : 'record.around')}
    </Link>
  );
}
