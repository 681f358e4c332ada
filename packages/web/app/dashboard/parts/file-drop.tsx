import { checkFileSize, isRefusal } from '@bleep/core/shared';
import { clsx } from 'clsx';
import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { toast } from '../../components/ui/toast';

interface FileDropProps {
  label: string;
  hint: string;
  accept?: string;
  busy: boolean;
  onFile(file: File): void;
}

export function FileDrop({ label, hint, accept, busy, onFile }: FileDropProps) {
  const [over, setOver] = useState(false);

  async function take(files: File[]) {
    const [file] = files;
    if (!file || busy) return;
    if (files.length > 1) return void toast.error('Choose one file at a time');
    try {
      checkFileSize(file.size);
      // A copy, so that what is applied is what was previewed, even if the file is saved again meanwhile.
      onFile(new File([await file.arrayBuffer()], file.name));
    } catch (error) {
      toast.error(isRefusal(error) ? error.message : 'Error processing file');
    }
  }

  return (
    <label
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        void take([...event.dataTransfer.files]);
      }}
      className={clsx(
        'relative flex cursor-pointer items-center gap-3 rounded-lg border border-dashed p-4 outline-accent-ink outline-offset-2 has-focus-visible:outline-2',
        over ? 'border-accent bg-accent-soft' : 'border-line-strong hover:bg-sunken',
      )}
    >
      <FileUp className="size-5 shrink-0 text-muted" />
      <span className="text-sm">
        <span className="block font-medium">{label}</span>
        <span className="text-muted">{hint}</span>
      </span>
      <input
        type="file"
        accept={accept}
        className="sr-only"
        onChange={({ currentTarget: input }) => {
          void take([...(input.files ?? [])]);
          // Or choosing the same file again, once mended, would raise no event.
          input.value = '';
        }}
      />
    </label>
  );
}
