import { Loaded } from '#services/api/Loaded';
import { askForCase, useMayEditCases } from '#services/cases/ask-for-case';
import { EventCases } from '#services/cases/HoldingCases';
import { copyText } from '#services/sharing/clipboard';
import { useShareLink } from '#services/sharing/useShareLink';
import { useNavigate } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Modal } from '@parapet/ui/layers/Modal';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { useQuery } from '@tanstack/react-query';
import { Link, Pin, SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { withRecord } from '../record-address';
import { recordQuery } from '../record-query';
import { RecordView } from './RecordView';

const pin = ({ id, description }: Schemas['EventRecord']) =>
  askForCase({ kind: 'event', eventId: id, description });

export function RecordDialog({ eventId }: { eventId: string }) {
  const { t } = useTranslation(['events', 'common']);
  const place = useLocation();
  const navigate = useNavigate();
  const shareLink = useShareLink();
  const mayPin = useMayEditCases();
  const query = useQuery(recordQuery(eventId));

  return (
    <Modal
      title={t('record.title')}
      width={920}
      height={860}
      flush
      closeLabel={t('common:close')}
      onClose={() => void navigate(withRecord(place, undefined))}
      footer={
        query.data && (
          <>
            <EventCases eventId={query.data.id} />
            {mayPin && (
              <Button icon={Pin} onClick={() => pin(query.data)}>
                {t('common:pin')}
              </Button>
            )}
            <Button icon={Link} onClick={() => void copyText(shareLink())}>
              {t('record.copyLink')}
            </Button>
          </>
        )
      }
    >
      <Loaded
        query={query}
        skeleton={<Skeleton lines={14} label={t('common:loading')} />}
        empty={
          <EmptyState icon={SearchX} title={t('record.missing.title')}>
            {t('record.missing.hint')}
          </EmptyState>
        }
      >
        {(record) => <RecordView key={record.id} record={record} />}
      </Loaded>
    </Modal>
  );
}
