interface Props<Value> {
  label: string;
  options: readonly (readonly [value: Value, title: string])[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** A row of buttons of which one is pressed. */
export function Segments<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  return (
    <fieldset className="segments" aria-label={label}>
      {options.map(([option, title]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {title}
        </button>
      ))}
    </fieldset>
  );
}
