import { useHasExtension } from '#services/account/account';
import { recordQuery } from '#services/events/record-query';
import type { Schemas } from '@parapet/api-contract';
import type { Evidence } from '@parapet/domain/handover/report';
import { useQueries } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

/** A ticket's reader takes in no more, and each costs a call. */
const CITED = 20;
const QUOTED_LENGTH = 500;

const excerpt = ({ name, value, cut }: Schemas['EventField']) => ({
  name,
  value: cut || value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)} …` : value,
});

/** An alert's timeline. Where it has records, its first events, each with the files that hold its record. */
export function useCitations(latest: Schemas['Alert']) {
  const { t } = useTranslation(['workbench', 'events', 'alert']);
  const hasRecords = useHasExtension('events');
  // A running import must not take the dialog away while a comment is being typed.
  const [{ timeline, matchCount = timeline.length, missingEvents }] = useState(latest);
  const isCited = hasRecords && timeline.some(({ eventId }) => eventId);
  const events = isCited ? timeline.slice(0, CITED) : timeline;
  const eventIds = hasRecords ? [...new Set(events.flatMap(({ eventId }) => eventId ?? []))] : [];
  const records = useQueries({ queries: eventIds.map(recordQuery) });

  function cite({ time, description, log, eventId, matched = [] }: Schemas['AlertEvent']) {
    const record = eventId ? records[eventIds.indexOf(eventId)]?.data : undefined;
    const places = record?.origins.map(({ path, sha256, record: number }) => ({
      path,
      remarks: [
        t('events:recordNumber', { record: number }),
        sha256 ? t('events:sha256', { sha256 }) : t('events:noHash'),
      ],
    }));
    const unplaced = {
      remarks: [t(eventId ? 'alert:handover.unread' : 'alert:handover.noRecord')],
    };
    return {
      time: record?.timestamp ?? new Date(time).toISOString(),
      log,
      description,
      matched: matched.filter(({ value }) => value.trim()).map(excerpt),
      places: places ?? (isCited ? [unplaced] : []),
    };
  }

  const total = Math.max(matchCount - (missingEvents ?? 0), timeline.length);
  const remarks = [
    ...(total > events.length ? [t('alert:handover.first', { shown: events.length, total })] : []),
    ...(missingEvents ? [t('alert:handover.missing', { count: missingEvents })] : []),
  ];
  const heading = isCited ? t('events:list') : t('alert:timeline');
  const evidence: Evidence = { heading, remarks, events: events.map(cite) };
  return {
    isLoading: records.some(({ isFetched }) => !isFetched),
    evidence: events.length > 0 || missingEvents ? evidence : undefined,
  };
}
