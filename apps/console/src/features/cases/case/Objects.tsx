import { links } from '#routes/links';
import { client } from '#services/api/client';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { Link } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { Badge } from '@parapet/ui/content/Badge';
import { Muted } from '@parapet/ui/content/Muted';
import { Inline } from '@parapet/ui/layout/Inline';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Boxes } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Case } from '../case-data';
import styles from '../cases.module.css';
import { ItemButtons } from '../parts/ItemButtons';
import { Byline } from '../parts/Said';
import { useEditing } from '../parts/useEditing';
import { ObjectDialog } from './ObjectDialog';
import { OtherObjects } from './OtherObjects';

function Kept({ kept }: { kept: Schemas['CaseObject'] }) {
  const { t } = useTranslation(['cases', 'common']);
  const { object, indicator, comment, otherCases = [] } = kept;
  return (
    <div className={styles.grow}>
      <Inline>
        <ObjectLink object={object} wrap />
        <Muted small>{t(`common:kind.${object.kind}`)}</Muted>
        {indicator && <Badge tone="high">{t('objects.indicator')}</Badge>}
      </Inline>
      {comment && <p className={styles.prose}>{comment}</p>}
      <Inline>
        <Byline {...kept} />
        {otherCases.length > 0 && <Muted small>· {t('objects.alsoIn')}</Muted>}
        {otherCases.map(({ id, name }) => (
          <Link key={id} to={links.case(id)} title={name}>
            {id}
          </Link>
        ))}
      </Inline>
    </div>
  );
}

export function Objects({ held }: { held: Case }) {
  const { t } = useTranslation('cases');
  const { id, objects } = held;
  const { item, edit, close } = useEditing(objects);
  return (
    <>
      {objects.length === 0 ? (
        <EmptyState icon={Boxes} title={t('objects.none')}>
          {t('objects.noneHint')}
        </EmptyState>
      ) : (
        <ul aria-label={t('tab.objects')} className={styles.rows}>
          {objects.map((kept) => (
            <li key={kept.id} className={styles.item}>
              <Kept kept={kept} />
              <ItemButtons
                name={kept.object.name}
                onEdit={() => edit(kept)}
                remove={(headers) =>
                  client.DELETE('/ui/ext/v1/cases/{id}/objects/{itemId}', {
                    params: { path: { id, itemId: kept.id } },
                    headers,
                  })
                }
              />
            </li>
          ))}
        </ul>
      )}
      <OtherObjects held={held} />
      {item && <ObjectDialog caseId={id} kept={item} onClose={close} />}
    </>
  );
}
