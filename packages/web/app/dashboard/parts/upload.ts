import { useState } from 'react';
import { toast } from '../../components/ui/toast';

/** Posts a file's bytes to the API, which reads them. Resolves to undefined once it has shown why it failed. */
export function useUpload<Answer>(refused: string) {
  const [busy, setBusy] = useState(false);
  async function upload(url: string, file: Blob): Promise<Answer | undefined> {
    setBusy(true);
    try {
      const response = await fetch(url, { method: 'POST', body: file });
      const answer = await response.json();
      if (response.ok) return answer;
      toast.error(`${refused}: ${answer.error}`);
    } catch {
      toast.error('Error processing file');
    } finally {
      setBusy(false);
    }
    return undefined;
  }
  return { upload, busy };
}
