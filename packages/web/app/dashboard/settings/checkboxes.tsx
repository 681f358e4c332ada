import type { ReactNode } from 'react';

interface CheckboxesProps {
  label: string;
  hint: ReactNode;
  choices: [value: string, text: string][];
  chosen: readonly string[];
  /** In the order of `choices`. */
  onChange(chosen: string[]): void;
}

export function Checkboxes({ label, hint, choices, chosen, onChange }: CheckboxesProps) {
  const choose = (choice: string, on: boolean) =>
    onChange(choices.map(([one]) => one).filter((one) => (one === choice ? on : chosen.includes(one))));
  return (
    <fieldset className="min-w-0 text-sm">
      <legend className="font-medium">{label}</legend>
      <p className="text-muted">{hint}</p>
      <div className="mt-2.5 flex max-h-56 flex-wrap gap-2 overflow-y-auto">
        {choices.map(([choice, text]) => (
          <label
            key={choice}
            className="flex min-h-9 cursor-pointer items-center gap-2 rounded-lg border px-3 font-medium wrap-anywhere hover:bg-sunken"
          >
            <input
              type="checkbox"
              className="size-4 shrink-0"
              checked={chosen.includes(choice)}
              onChange={(event) => choose(choice, event.target.checked)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
