import { clsx } from 'clsx';
import { Command } from 'cmdk';
import { Check, ChevronDown } from 'lucide-react';
import { use, useState, type ReactElement, type ReactNode } from 'react';
import { FieldContext } from './fields';
import { Popover } from './menu';
import { t } from './texts';

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  icon?: ReactNode;
  hint?: string;
  group?: string;
}

const LOOKS = {
  field: 'control',
  chip: 'h-7 rounded-md border border-line-strong px-2 hover:bg-hover',
  ghost: 'min-h-7 rounded-md px-2 hover:bg-hover',
  icon: 'relative z-1 size-6 shrink-0 justify-center rounded-md hover:bg-hover',
};

export interface PickerLook {
  /** `field` in a form, `chip` in a toolbar, `ghost` in a list of properties, `icon` in a row. */
  look?: keyof typeof LOOKS;
  /** A button of your own instead. */
  trigger?: ReactElement;
  /** What the button shows when nothing is chosen. By default the label. */
  placeholder?: ReactNode;
  disabled?: boolean;
  /** The key that the row around it opens it with. Tab then passes it by. */
  shortcut?: string;
  className?: string;
}

interface Choices<Value extends string> extends PickerLook {
  label: string;
  options: Option<Value>[];
  /** For a list that the server searches. The options are then shown as they are given. */
  onSearch?: (text: string) => void;
}

type PickerProps<Value extends string> = Choices<Value> & { value?: Value; onChange: (value: Value) => void };
type MultiPickerProps<Value extends string> = Choices<Value> & { value: Value[]; onChange: (value: Value[]) => void };

/** One choice from a list that can be searched. */
export const Picker = <Value extends string>({ value, onChange, ...props }: PickerProps<Value>): ReactNode => (
  <Chooser {...props} chosen={value === undefined ? [] : [value]} onPick={onChange} />
);

export const MultiPicker = <Value extends string>({
  value,
  onChange,
  ...props
}: MultiPickerProps<Value>): ReactNode => (
  <Chooser
    {...props}
    staysOpen
    chosen={value}
    onPick={(picked) => onChange(value.includes(picked) ? value.filter((one) => one !== picked) : [...value, picked])}
  />
);

type ChooserProps<Value extends string> = Choices<Value> & {
  chosen: Value[];
  onPick: (value: Value) => void;
  staysOpen?: boolean;
};

function Chooser<Value extends string>(props: ChooserProps<Value>): ReactNode {
  const { label, options, chosen, onPick, staysOpen, look = 'field', placeholder, disabled, className } = props;
  const [open, setOpen] = useState(false);
  const current = options.filter(({ value }) => chosen.includes(value));
  const names = current.map((option) => option.label).join(', ');
  const name = names ? `${label}: ${names}` : label;
  const button = (
    <button
      type="button"
      {...use(FieldContext)}
      aria-label={name}
      title={look === 'icon' ? name : undefined}
      disabled={disabled}
      {...(props.shortcut && { 'aria-keyshortcuts': props.shortcut, tabIndex: -1 })}
      className={clsx('flex max-w-full min-w-0 items-center gap-1.5 text-left', LOOKS[look], className)}
    >
      {current.slice(0, 3).map(({ value, icon }) => (
        <span key={value} className="contents">
          {icon}
        </span>
      ))}
      {look !== 'icon' && (
        <span className={clsx('flex items-center gap-1.5 overflow-hidden', !names && 'text-muted')}>
          {names ? <span className="truncate">{names}</span> : (placeholder ?? label)}
        </span>
      )}
      {look === 'field' && <ChevronDown className="ml-auto text-muted" />}
    </button>
  );
  const toggle = (isOpen: boolean): void => {
    setOpen(isOpen);
    props.onSearch?.('');
  };
  const pick = (value: Value): void => {
    if (!staysOpen) toggle(false);
    onPick(value);
  };
  return (
    <Popover trigger={props.trigger ?? button} label={label} open={open} onOpenChange={toggle} className="w-64">
      <Options label={label} options={options} chosen={chosen} onPick={pick} onSearch={props.onSearch} />
    </Popover>
  );
}

/** Searching finds the rest. */
const MOST_SHOWN = 100;

function Options<Value extends string>({ label, options, chosen, onPick, onSearch }: ChooserProps<Value>): ReactNode {
  const [search, setSearch] = useState('');
  const wanted = onSearch ? '' : search.trim().toLowerCase();
  const found = options.filter((option) => `${option.label} ${option.hint ?? ''}`.toLowerCase().includes(wanted));
  // To cmdk an empty value is none, so each gets a mark.
  return (
    <Command label={label} shouldFilter={false} loop defaultValue={chosen.length > 0 ? `=${chosen[0]}` : undefined}>
      <Command.Input
        value={search}
        onValueChange={(text) => {
          setSearch(text);
          onSearch?.(text.trim());
        }}
        placeholder={t.search}
        className="h-9 w-full border-b px-3 outline-none max-md:text-[16px]"
      />
      {found.length === 0 && <p className="px-3 pt-3 pb-1 text-muted">{t.noMatches}</p>}
      <Command.List label={label} className="max-h-[min(18rem,40dvh)] overflow-y-auto p-1">
        {[...Map.groupBy(found, ({ group }) => group)].map(([group, members]) => (
          <Command.Group key={group ?? ''} heading={group}>
            {members.slice(0, MOST_SHOWN).map(({ value, label: text, icon, hint }) => (
              <Command.Item
                key={value}
                value={`=${value}`}
                aria-checked={chosen.includes(value)}
                onSelect={() => onPick(value)}
                className="option"
              >
                {icon}
                <span className="truncate">{text}</span>
                <span className="min-w-0 flex-1 truncate text-xs text-muted">{hint}</span>
                {chosen.includes(value) && <Check />}
              </Command.Item>
            ))}
          </Command.Group>
        ))}
      </Command.List>
    </Command>
  );
}
