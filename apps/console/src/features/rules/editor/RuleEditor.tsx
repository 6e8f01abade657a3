import { Form, SaveButton, type FormProps } from '#services/forms/Form';
import { useRuleRights } from '#services/rules/useRuleRights';
import { Kbd } from '@parapet/ui/content/Kbd';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { CodeEditor, type CodeEditorHandle } from '@parapet/ui/controls/CodeEditor';
import { Card } from '@parapet/ui/layout/Card';
import { Stack } from '@parapet/ui/layout/Stack';
import { Play } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Trial } from '../trial/Trial';
import { useTrial } from '../trial/useTrial';
import { CheckResult } from './CheckResult';
import styles from './editor.module.css';
import { useCheck } from './useCheck';

interface RuleEditorProps extends Pick<
  FormProps<{ text: string }>,
  'draft' | 'saved' | 'onSave' | 'onSaved'
> {
  text: string;
  /** The rule that the text would replace. */
  ruleId?: string;
  /** Says what saving does. */
  hint: string;
  /** Shown below the trial. */
  children?: ReactNode;
}

/** A rule's text beside its trial. Leaving keeps the draft, so nothing asks first. */
export function RuleEditor({ text: initial, ruleId, hint, children, ...saving }: RuleEditorProps) {
  const { t } = useTranslation(['rules', 'common']);
  const { mayEdit } = useRuleRights();
  const form = useForm({ defaultValues: { text: initial } });
  const { field } = useController({ control: form.control, name: 'text' });
  const draft = { text: field.value, ruleId };
  const check = useCheck(draft);
  const trial = useTrial(draft);
  const editor = useRef<CodeEditorHandle>(null);
  const edit = useRef<{ discard: () => void }>(null);

  const code = (
    <Stack gap={8}>
      <CodeEditor
        ref={editor}
        label={t('editor.label')}
        value={field.value}
        onChange={field.onChange}
        faults={check.current?.faults}
        readOnly={!mayEdit}
        onRun={trial.start}
      />
      <CheckResult
        text={field.value}
        check={check}
        onShow={(fault) => editor.current?.show(fault)}
      />
    </Stack>
  );
  const buttons = (
    <>
      <SaveButton />
      {form.formState.isDirty && (
        <Button onClick={() => edit.current?.discard()}>{t('common:form.discard')}</Button>
      )}
      <Muted small>{hint}</Muted>
    </>
  );
  const run = trial.isRunning ? (
    <Button onClick={trial.cancel}>{t('common:cancel')}</Button>
  ) : (
    <Button icon={Play} onClick={trial.start}>
      {t('trial.start')}
    </Button>
  );

  return (
    <div className={styles.frame}>
      <div className={styles.split}>
        <Card
          title={t('editor.title')}
          actions={
            <Muted small>
              <Kbd>{t('editor.runKey')}</Kbd> {t('editor.runHint')}
            </Muted>
          }
        >
          {mayEdit ? (
            <Form
              ref={edit}
              form={form}
              buttons={buttons}
              savedMessage={t('editor.saved')}
              {...saving}
            >
              {code}
            </Form>
          ) : (
            code
          )}
        </Card>
        <Stack gap={14}>
          <Card title={t('trial.title')} actions={run}>
            <Trial trial={trial} />
          </Card>
          {children}
        </Stack>
      </div>
    </div>
  );
}
