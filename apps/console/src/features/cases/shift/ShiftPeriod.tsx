import { useUrlState } from '#services/lists/useUrlState';
import { CustomPeriodForm } from '#services/period/CustomPeriodForm';
import { now } from '#services/time/clock';
import { dayjs } from '@parapet/domain/time/dayjs';
import { periodFromQuery } from '@parapet/domain/time/period';
import { Button } from '@parapet/ui/controls/Button';
import { RadioGroup } from '@parapet/ui/controls/RadioGroup';
import { Popover } from '@parapet/ui/layers/Popover';
import { usePopup } from '@parapet/ui/layers/usePopup';
import { Inline } from '@parapet/ui/layout/Inline';
import { CalendarRange } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

const HOURS = ['8', '12', '24', '168'] as const;

/** A period of work. The header's period is one of the events' times, which may be years ago. */
export function useShiftPeriod() {
  const { params, chosen } = useUrlState();
  const custom = periodFromQuery(params.get('since'), params.get('until'));
  const [hours = HOURS[0]] = chosen('hours', HOURS);
  // With no end, so that what is closed while the page is open counts too.
  const start = useMemo(
    () => dayjs(now()).subtract(Number(hours), 'hour').startOf('minute').unix(),
    [hours],
  );
  return custom ? { from: custom.from, to: custom.to } : { from: start, hours };
}

export function ShiftPeriod() {
  const { t } = useTranslation('shift');
  const { update } = useUrlState();
  const { from, to, hours } = useShiftPeriod();
  const { anchor, close, trigger } = usePopup('dialog');
  return (
    <Inline gap={16} align="end">
      <RadioGroup
        inline
        label={t('period.label')}
        options={HOURS.map((value) => ({ value, label: t(`period.${value}`) }))}
        value={hours ?? ''}
        onValueChange={(value) => update({ hours: value, since: undefined, until: undefined })}
      />
      <Button size="small" icon={CalendarRange} {...trigger}>
        {t('period.custom')}
      </Button>
      {anchor && (
        <Popover flush width={340} anchor={anchor} label={t('period.custom')} onClose={close}>
          <CustomPeriodForm
            initial={{ from, to: to ?? dayjs(now()).unix() }}
            onApply={(span) => {
              update({ hours: undefined, since: String(span.from), until: String(span.to) });
              close();
            }}
          />
        </Popover>
      )}
    </Inline>
  );
}
