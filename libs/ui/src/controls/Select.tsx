import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { Dropdown } from 'primereact/dropdown';
import { use, useId, useImperativeHandle, useRef, type Ref } from 'react';
import { FieldContext } from '../internal/field-context';
import layer from '../internal/layer.module.css';
import { AT_ONCE, TopLayer } from '../internal/TopLayer';
import form from './form.module.css';
import list from './options.module.css';
import styles from './Select.module.css';

interface Option {
  value: string;
  label: string;
  disabled?: boolean;
}

interface SelectProps {
  options: readonly (Option | { label: string; options: readonly Option[] })[];
  value: string;
  /** Shaped like a native event, so that the handler of a text input serves for both. */
  onChange: (event: { target: { value: string } }) => void;
  onBlur?: () => void;
  onOpen?: () => void;
  name?: string;
  placeholder?: string;
  disabled?: boolean;
  required?: boolean;
  width?: number | string;
  ref?: Ref<{ focus: () => void }>;
}

/** Belongs in a `Field`, which names it. */
export function Select({ ref, ...props }: SelectProps) {
  const { options, value, onChange, onBlur, name, placeholder, disabled, required, width } = props;
  const { id, ...field } = use(FieldContext);
  const listId = useId();
  const dropdown = useRef<Dropdown>(null);
  const focus = () => dropdown.current?.focus();
  useImperativeHandle(ref, () => ({ focus }));

  // PrimeReact takes groups or options, but not both.
  const groups = options
    .map((entry) => ('options' in entry ? entry : { label: '', options: [entry] }))
    .filter((group) => group.options.length > 0);
  const all = groups.flatMap((group) => group.options);
  const chosen = all.find((each) => each.value === value);
  const contents = options.some((entry) => 'options' in entry)
    ? { options: groups, optionGroupLabel: 'label', optionGroupChildren: 'options' }
    : { options: [...options] };

  const input = (isOpen = false) => ({
    'aria-required': required,
    ...field,
    className: form.control,
    role: 'combobox',
    'aria-expanded': isOpen,
    'aria-controls': isOpen ? listId : undefined,
    name,
    placeholder,
    // Where nothing else sets its width, it has room for any option.
    size: Math.max(20, ...all.map(({ label }) => label.length)),
    value: chosen?.label ?? '',
    defaultValue: undefined,
    onBlur,
    onClick: () => (isOpen ? dropdown.current?.hide() : dropdown.current?.show()),
  });

  return (
    <div className={form.box} style={{ width }}>
      <TopLayer>
        {(host) => (
          <Dropdown
            {...contents}
            ref={dropdown}
            unstyled
            inputId={id}
            appendTo={host}
            optionValue="value"
            value={value}
            disabled={disabled}
            onShow={props.onOpen}
            onChange={({ value: next }) => {
              // Tab on a closed list picks the option that was last focused, which nobody can see.
              const isOpen = document.querySelector(`[aria-controls="${listId}"]`) !== null;
              if (isOpen && next !== value) onChange({ target: { value: next } });
            }}
            // Escape on an option takes the focus away with the list.
            onHide={() =>
              (document.activeElement === document.body || host.contains(document.activeElement)) &&
              focus()
            }
            pt={{
              root: { className: styles.root, 'aria-activedescendant': undefined },
              input: (parts) => input(parts?.state.overlayVisible),
              select: { hidden: true },
              trigger: { hidden: true },
              panel: { className: clsx(layer.panel, list.panel), ...{ 'data-popup': true } },
              wrapper: { style: { maxHeight: 'none' } },
              list: {
                id: listId,
                className: list.list,
                'aria-label': undefined,
                'aria-labelledby': `${id}-label`,
              },
              item: { className: clsx(list.option, styles.option) },
              itemGroup: { className: list.group, role: 'presentation' },
              emptyMessage: { hidden: true },
              transition: AT_ONCE,
            }}
          />
        )}
      </TopLayer>
      <ChevronDown size={14} className={form.trailing} aria-hidden />
    </div>
  );
}
