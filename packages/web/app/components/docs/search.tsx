import { useNavigate } from '@remix-run/react';
import { Search as SearchIcon, X } from 'lucide-react';
import { type KeyboardEvent, useCallback, useEffect, useRef, useState } from 'react';
import { SmartLink } from '../site/smart-link';
import { Button, IconButton } from '../ui/button';
import { indexDocs } from './search-index';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The browser's own dialog: it traps and returns focus, and costs the page no script. */
export function Search() {
  const dialog = useRef<HTMLDialogElement>(null);
  const navigate = useNavigate();
  const [{ query, chosen }, setState] = useState({ query: '', chosen: 0 });
  const [shortcut, setShortcut] = useState('Ctrl K');
  const [index, setIndex] = useState<ReturnType<typeof indexDocs>>();
  const results = index?.search(query) ?? [];
  const close = () => dialog.current?.close();

  const open = useCallback(() => {
    dialog.current?.showModal();
    setIndex((made) => made ?? indexDocs(document.querySelector('main') ?? document.body));
  }, []);

  useEffect(() => {
    if (/Mac|iPhone|iPad/.test(navigator.userAgent)) setShortcut('⌘ K');
    function onKey(event: globalThis.KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.key?.toLowerCase() !== 'k') return;
      event.preventDefault();
      open();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [open]);

  function onKeyDown(event: KeyboardEvent) {
    const [step, result] = [STEPS[event.key], results[chosen]];
    if (!result || event.nativeEvent.isComposing || !(step || event.key === 'Enter')) return;
    event.preventDefault();
    if (step) {
      const next = (chosen + step + results.length) % results.length;
      setState({ query, chosen: next });
      document.getElementById(`result-${next}`)?.scrollIntoView({ block: 'nearest' });
    } else {
      close();
      navigate(`#${result.anchor}`);
    }
  }

  return (
    <>
      <Button
        aria-keyshortcuts="Control+K Meta+K"
        onClick={open}
        className="text-muted! max-sm:size-9 max-sm:px-0 sm:mr-2 sm:w-56 noscript:hidden"
      >
        <SearchIcon />
        <span className="flex-1 text-left font-normal max-sm:sr-only">Search</span>
        <kbd className="rounded border px-1.5 font-sans text-xs max-sm:hidden">{shortcut}</kbd>
      </Button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same */}
      <dialog
        ref={dialog}
        aria-label="Search documentation"
        onClose={() => setState({ query: '', chosen: 0 })}
        onClick={({ target }) => target === dialog.current && close()}
        className="mx-auto mt-4 w-xl max-w-[calc(100vw-2rem)] animate-rise overflow-hidden rounded-2xl border bg-surface text-ink shadow-pop backdrop:bg-black/55 sm:mt-[12vh]"
      >
        <div className="flex items-center gap-3 border-b pr-2 pl-4 has-[input:focus]:border-accent">
          <SearchIcon className="size-5 shrink-0 text-muted" />
          <input
            role="combobox"
            aria-label="Search"
            aria-controls="search-results"
            aria-expanded={results.length > 0}
            aria-activedescendant={results.length ? `result-${chosen}` : undefined}
            placeholder="Search documentation..."
            autoComplete="off"
            maxLength={100}
            value={query}
            onChange={({ target }) => setState({ query: target.value, chosen: 0 })}
            onKeyDown={onKeyDown}
            className="h-14 min-w-0 flex-1 outline-none placeholder:text-muted"
          />
          <IconButton label="Close search" onClick={close}>
            <X />
          </IconButton>
        </div>
        <div
          id="search-results"
          role="listbox"
          aria-label="Results"
          hidden={!results.length}
          className="max-h-[55dvh] overflow-y-auto overscroll-contain p-2"
        >
          {results.map(({ anchor, title, detail }, place) => (
            <SmartLink
              key={anchor}
              id={`result-${place}`}
              href={`#${anchor}`}
              role="option"
              aria-selected={place === chosen}
              onClick={close}
              className="block scroll-my-2! rounded-lg px-3 py-2 hover:bg-sunken aria-selected:bg-accent-soft"
            >
              <span className="block font-semibold">{title}</span>
              <span className="line-clamp-2 text-sm text-muted">{detail}</span>
            </SmartLink>
          ))}
        </div>
        <p role="status" className="px-4 py-10 text-center text-muted wrap-anywhere empty:hidden">
          {!results.length &&
            (query.trim()
              ? `No results found for "${query.trim()}"`
              : 'Start typing to search documentation...')}
        </p>
      </dialog>
    </>
  );
}
