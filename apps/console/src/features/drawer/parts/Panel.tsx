import { Loaded } from '#services/api/Loaded';
import { useOnlyEvents } from '#services/account/offers';
import { Section } from '@parapet/ui/layout/Section';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { NotInLogs } from '../evidence/NotInLogs';
import { RawJson } from './RawJson';
import { useIsRaw } from './useIsRaw';

/** One call's part of a drawer, which loads and fails by itself. */
export function Panel<Data>(props: ComponentProps<typeof Loaded<Data>>) {
  const { t } = useTranslation();
  const empty = useOnlyEvents() ? <NotInLogs /> : undefined;
  const skeleton = (
    <Section>
      <Skeleton lines={8} label={t('loading')} />
    </Section>
  );
  const raw = { isEmpty: undefined, children: (data: Data) => <RawJson value={data} /> };
  return <Loaded skeleton={skeleton} empty={empty} {...props} {...(useIsRaw() && raw)} />;
}
