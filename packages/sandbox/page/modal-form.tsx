import type { FormEvent } from 'react';
import type { Component, Modal } from '../src/schemas/components';
import { act } from './api';
import { Markdown } from './markdown';
import { menuOptions } from './message-parts';
import { actorOf, useScene } from './scene';

const TEXT_INPUT = 4;
const PARAGRAPH = 2;

function Row({ row }: { row: Component }) {
  const scene = useScene();
  const input = row.component ?? row.components?.[0];
  if (!input) return <Markdown text={row.content ?? ''} />;
  const common = { id: `modal-${input.id}`, name: input.custom_id, required: input.required !== false };
  const Text = input.style === PARAGRAPH ? 'textarea' : 'input';
  return (
    <div className="option">
      <label htmlFor={common.id}>{row.label ?? input.label}</label>
      {input.type === TEXT_INPUT ? (
        <Text
          {...common}
          defaultValue={input.value}
          placeholder={input.placeholder}
          maxLength={input.max_length}
        />
      ) : (
        <select {...common}>
          <option value="" />
          {menuOptions(scene, input).map(({ label, value }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
      {row.description && <small>{row.description}</small>}
    </div>
  );
}

function show(dialog: HTMLDialogElement | null) {
  if (dialog && !dialog.open) dialog.showModal();
}

export function ModalForm({ modal, problem, onClose }: { modal: Modal; problem?: string; onClose(): void }) {
  const scene = useScene();
  const submit = async (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const entries = [...new FormData(event.currentTarget)];
    const fields = Object.fromEntries(entries.map(([name, value]) => [name, value ? [String(value)] : []]));
    if (await scene.attempt(act('submitModal', { ...actorOf(scene), fields }))) onClose();
  };
  return (
    <dialog ref={show} aria-labelledby="modal-title" onClose={onClose}>
      <form className="panel" onSubmit={submit}>
        <h2 id="modal-title">{modal.title}</h2>
        {modal.components.map((row) => (
          <Row key={row.id} row={row} />
        ))}
        {problem && <p className="banner bad">{problem}</p>}
        <div className="controls end">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="button primary">
            Submit
          </button>
        </div>
      </form>
    </dialog>
  );
}
