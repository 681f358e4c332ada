const STORAGE_KEY = 'theme';

/** Runs before first paint. With no stored choice, the style sheet follows the system. */
export const THEME_SCRIPT = `try{var t=localStorage.getItem('${STORAGE_KEY}');if(t)document.documentElement.dataset.theme=t}catch(e){}`;

/** Switching back to the system's own theme forgets the choice, so that the page follows it again. */
export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  if (next === system) delete dataset.theme;
  else dataset.theme = next;
  try {
    if (next === system) localStorage.removeItem(STORAGE_KEY);
    else localStorage.setItem(STORAGE_KEY, next);
  } catch {
    // Storage is blocked: the choice lasts for this page.
  }
}
