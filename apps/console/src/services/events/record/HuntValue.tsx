import { links } from '#routes/links';
import { useUrlState } from '#services/lists/useUrlState';
import { useNavigate } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { narrowed, negated, partTermText, termText } from '@parapet/detection/query/write';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { CircleMinus, CirclePlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router';

/** Narrows the hunt that is under way by a field's value. On any other page, it starts one. */
export function HuntValue({ field: { name, value } }: { field: Schemas['EventField'] }) {
  const { t } = useTranslation('events');
  const navigate = useNavigate();
  const { params, update } = useUrlState();
  const isHunting = useMatch(`${links.hunt()}/*`) !== null;
  // Several lines are one text or a list, and the first starts a value of either.
  const [first = '', ...others] = value.split(/\r?\n/);
  const term = others.length > 0 ? partTermText(name, first, 'start') : termText(name, value);
  const narrow = (text: string) =>
    update({ q: narrowed(params.get('q') ?? '', text), event: undefined });

  return (
    <>
      <IconButton
        size="small"
        icon={CirclePlus}
        label={t(isHunting ? 'record.include' : 'record.hunt', { name })}
        onClick={() => (isHunting ? narrow(term) : void navigate(links.hunt(term)))}
      />
      {isHunting && (
        <IconButton
          size="small"
          icon={CircleMinus}
          label={t('record.exclude', { name })}
          onClick={() => narrow(negated(term))}
        />
      )}
    </>
  );
}
