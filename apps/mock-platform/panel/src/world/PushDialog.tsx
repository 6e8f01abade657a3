import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { TextArea } from '@parapet/ui/controls/TextArea';
import { useState } from 'react';
import type { LivePush } from '../../../src/control/types';
import { control } from '../control';
import { counted, typedJson } from '../text';
import { toast } from '../toasts';
import { FormDialog } from './FormDialog';

const TEMPLATES = {
  Notification: {
    type: 'notification',
    notification: { level: 'info', description: 'The weekly report is ready.' },
  },
  'Signed out elsewhere': { type: 'remote-logout' },
  'Rights changed': { type: 'access-rights-updated', flag: 1 },
  'Role changed': { type: 'access-rights-updated', flag: 2 },
  'Account disabled': { type: 'access-rights-updated', flag: 3 },
  'Event for screens and modules': {
    type: 'relay',
    event: { app: 'workbench', type: 'alert', subtype: 'updated', data: {} },
  },
} satisfies Record<string, LivePush>;

type Template = keyof typeof TEMPLATES;

const OPTIONS = Object.keys(TEMPLATES).map((value) => ({ value, label: value }));
const textOf = (template: Template) => JSON.stringify(TEMPLATES[template], null, 2);

export function PushDialog({ worldId, onClose }: { worldId: string; onClose: () => void }) {
  const [template, setTemplate] = useState<Template>('Notification');
  const [text, setText] = useState(textOf(template));

  function startFrom(next: Template) {
    setTemplate(next);
    setText(textOf(next));
  }

  async function push() {
    const message = typedJson('The message', text);
    const path = `worlds/${worldId}/live`;
    const { delivered } = await control<{ delivered: number }>('POST', path, message);
    if (delivered > 0) toast('success', `Sent to ${counted(delivered, 'socket')}.`);
    else toast('info', 'Pushed, but no console is connected to this world.');
  }

  return (
    <FormDialog title="Push a live message" submitLabel="Push" onSubmit={push} onClose={onClose}>
      <Field label="Start from">
        <Select
          options={OPTIONS}
          value={template}
          onChange={({ target }) => startFrom(target.value as Template)}
        />
      </Field>
      <Field label="Message" hint="JSON. The world adds the time.">
        <TextArea mono rows={10} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
    </FormDialog>
  );
}
