import type { Paging } from '@bleep/core/shared';

/** `via=2-1234` says that the reader came from page 2, whose nearest row was 1234. */
export function readPaging(params: URLSearchParams): Paging & { page: number } {
  const page = Number(params.get('page'));
  const [, from, id] = /^(\d{1,9})-(\d{1,18})$/.exec(params.get('via') ?? '') ?? [];
  return {
    page: Number.isSafeInteger(page) && page > 0 ? page : 1,
    via: id ? { page: Number(from), id } : undefined,
  };
}

/** The address of page `to`, for a reader who has `rows` before them as page `from`. The first page has the newest rows. */
export function pageParams(params: URLSearchParams, to: number, from = to, rows: { id: string }[] = []) {
  const next = new URLSearchParams([...params].filter(([name]) => name !== 'page' && name !== 'via'));
  if (to === 1) return next;
  next.set('page', String(to));
  const nearest = rows.at(to > from ? -1 : 0);
  if (nearest) next.set('via', `${from}-${nearest.id}`);
  return next;
}
