import { Link } from '#services/navigation/navigate';
import type { ComponentProps } from 'react';
import { useLocation } from 'react-router';
import { withRecord } from './record-address';

type RecordLinkProps = { eventId: string } & Omit<ComponentProps<typeof Link>, 'to'>;

/** Opens an event's record over whatever is on screen. */
export function RecordLink({ eventId, ...link }: RecordLinkProps) {
  return <Link aria-haspopup="dialog" {...link} to={withRecord(useLocation(), eventId)} />;
}
