import { createContext, type ReactNode, useCallback, useContext, useState } from 'react';
import { Button } from './button';
import { Dialog, DialogActions } from './dialog';

interface Question {
  title: string;
  message: string;
  /** The label of the button that goes ahead. */
  action: string;
}

export function ConfirmDialog({
  title,
  message,
  action,
  onAnswer,
}: Question & { onAnswer(yes: boolean): void }) {
  return (
    <Dialog role="alertdialog" title={title} description={message} onClose={() => onAnswer(false)}>
      <DialogActions>
        <Button onClick={() => onAnswer(false)}>Cancel</Button>
        <Button variant="danger" onClick={() => onAnswer(true)}>
          {action}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

const ConfirmContext = createContext<(question: Question) => Promise<boolean>>(async () => false);

/** `if (await confirm({ ... }))`, in place of the browser's own `confirm`. */
export function useConfirm() {
  return useContext(ConfirmContext);
}

export function ConfirmProvider({ children }: { children: ReactNode }) {
  const [open, setOpen] = useState<Question & { resolve(yes: boolean): void }>();
  const confirm = useCallback(
    (question: Question) => new Promise<boolean>((resolve) => setOpen({ ...question, resolve })),
    [],
  );
  return (
    <ConfirmContext.Provider value={confirm}>
      {children}
      {open && (
        <ConfirmDialog
          {...open}
          onAnswer={(yes) => {
            setOpen(undefined);
            open.resolve(yes);
          }}
        />
      )}
    </ConfirmContext.Provider>
  );
}
