import { type FormEvent, useState } from 'react';
import { useScene } from './scene';

const focus = (input: HTMLInputElement | null) => input?.focus();

interface Props {
  label: string;
  hint: string;
  initial?: string;
  save(text: string): Promise<unknown>;
  onDone(): void;
}

export function LineEditor({ label, hint, initial = '', save, onDone }: Props) {
  const { attempt } = useScene();
  const [text, setText] = useState(initial);
  const submit = async (event: FormEvent) => {
    event.preventDefault();
    if (await attempt(save(text))) onDone();
  };
  return (
    <form className="editor" onSubmit={submit}>
      <input
        ref={focus}
        aria-label={label}
        required
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => event.key === 'Escape' && onDone()}
      />
      <small>{hint}</small>
    </form>
  );
}
