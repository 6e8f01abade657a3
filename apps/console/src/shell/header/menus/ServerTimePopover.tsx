import { useAuth } from '#services/account/account';
import { useNow } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import { Link } from '#services/navigation/navigate';
import { utcOffset } from '@parapet/domain/time/zones';
import { links } from '#routes/links';
import { Muted } from '@parapet/ui/content/Muted';
import { Popover } from '@parapet/ui/layers/Popover';
import { Stack } from '@parapet/ui/layout/Stack';
import { useTranslation } from 'react-i18next';
import type { HeaderMenuProps } from './items';

export function ServerTimePopover(props: HeaderMenuProps) {
  const { t } = useTranslation('header');
  const { dateTime, timeZone } = useFormat();
  const time = useNow(1_000);
  return (
    <Popover {...props} width={260} label={t('time.server')}>
      <Stack>
        <Stack gap={0}>
          <Muted>{t('time.server')}</Muted>
          <strong>{dateTime(time)}</strong>
        </Stack>
        <Stack gap={0}>
          <Muted>{t('time.zone')}</Muted>
          <strong>{`${timeZone} (${utcOffset(timeZone, time)})`}</strong>
        </Stack>
        {useAuth().rights.console === 1 && (
          <Link to={links.timeZone()} onClick={props.onClose}>
            {t('time.settings')}
          </Link>
        )}
      </Stack>
    </Popover>
  );
}
