import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { toastError } from '#services/overlays/toasts';
import type { Schemas } from '@parapet/api-contract';
import { isSameObject } from '@parapet/domain/objects/trail';
import { Muted } from '@parapet/ui/content/Muted';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Section } from '@parapet/ui/layout/Section';
import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { SHOWN, type Case } from '../case-data';
import styles from '../cases.module.css';

function Add({
  caseId,
  object: { kind, id, name },
}: {
  caseId: string;
  object: Schemas['ObjectRef'];
}) {
  const { t } = useTranslation('cases');
  const add = api.useMutation('post', '/ui/ext/v1/cases/{id}/objects', {
    ...SHOWN,
    onError: (error) => toastError(error),
  });
  const request = { params: { path: { id: caseId } }, body: { object: { kind, id, name } } };
  return (
    <IconButton
      size="small"
      icon={Plus}
      label={t('objects.add', { name })}
      onClick={() => add.mutate(request)}
    />
  );
}

/** The graph's objects that no one has added yet. */
export function OtherObjects({ held: { id, objects } }: { held: Case }) {
  const { t } = useTranslation('cases');
  const mayEdit = useMayEditCases();
  const query = api.useQuery('get', '/ui/ext/v1/cases/{id}/graph', { params: { path: { id } } });
  const others = query.data?.nodes.filter(
    (node) => !objects.some(({ object }) => isSameObject(object, node)),
  );
  if (others?.length === 0) return null;
  return (
    <Section
      title={t('objects.others')}
      actions={query.data?.partial && <Muted small>{t('graph.partial')}</Muted>}
    >
      <Loaded query={query}>
        {() => (
          <ul className={styles.others}>
            {others?.map((object) => (
              <li key={`${object.kind}:${object.id}`}>
                <ObjectLink object={object} />
                {mayEdit && <Add caseId={id} object={object} />}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
