import { api, client } from '#services/api/client';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { describeError } from '#services/errors/describe-error';
import { toastError } from '#services/overlays/toasts';
import { useNow } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Muted } from '@parapet/ui/content/Muted';
import { Circle, CircleCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { SHOWN } from '../case-data';
import styles from '../cases.module.css';
import { ItemButtons } from '../parts/ItemButtons';

function State({ task: { done, doneBy, doneAt, owner, dueAt } }: { task: Schemas['CaseTask'] }) {
  const { t } = useTranslation('cases');
  const { dayAndTime } = useFormat();
  const isLate = useNow() > (dueAt ?? Infinity);
  if (done) return t('tasks.doneBy', { name: doneBy, time: dayAndTime(doneAt) });
  return (
    <>
      {owner?.name ?? t('unassigned')}
      {dueAt !== undefined && (
        <span className={isLate ? styles.late : undefined}>
          {' · '}
          {t(isLate ? 'tasks.overdue' : 'tasks.dueAt', { time: dayAndTime(dueAt) })}
        </span>
      )}
    </>
  );
}

interface TaskProps {
  caseId: string;
  task: Schemas['CaseTask'];
  onEdit: () => void;
}

export function Task({ caseId, task, onEdit }: TaskProps) {
  const { t } = useTranslation('cases');
  const params = { path: { id: caseId, itemId: task.id } };
  const tick = api.useMutation('patch', '/ui/ext/v1/cases/{id}/tasks/{itemId}', {
    ...SHOWN,
    scope: { id: `task ${task.id}` },
    onError: (error) => toastError(error, `${task.title}: ${describeError(error)}`),
  });
  const done = (tick.isPending ? tick.variables.body?.done : undefined) ?? task.done;
  const Mark = done ? CircleCheck : Circle;
  return (
    <li className={styles.item}>
      {useMayEditCases() ? (
        <Checkbox
          label={task.title}
          hint={<State task={task} />}
          checked={done}
          onChange={({ target }) => tick.mutate({ params, body: { done: target.checked } })}
        />
      ) : (
        <div className={styles.mark}>
          <Mark size={16} role="img" aria-label={t(done ? 'tasks.done' : 'tasks.open')} />
          <div>
            <p>{task.title}</p>
            <Muted small>
              <State task={task} />
            </Muted>
          </div>
        </div>
      )}
      <ItemButtons
        name={task.title}
        onEdit={onEdit}
        remove={(headers) =>
          client.DELETE('/ui/ext/v1/cases/{id}/tasks/{itemId}', { params, headers })
        }
      />
    </li>
  );
}
