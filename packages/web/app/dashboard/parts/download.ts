import { toast } from '../../components/ui/toast';

/**
 * Checks that the server will answer, then leaves the transfer to the browser, which streams it to disk.
 * A plain link would save an error as the file; a blob would hold a million rows in memory.
 */
export async function download(url: string, failure: string): Promise<void> {
  try {
    const response = await fetch(url);
    if (!response.ok) {
      toast.error(failure, { description: (await response.json()).error });
      return;
    }
    await response.body?.cancel();
    Object.assign(document.createElement('a'), { href: url, download: '' }).click();
  } catch {
    toast.error(failure);
  }
}
