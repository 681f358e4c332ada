import escapeHtml from 'escape-html';

export interface PageChoice {
  label: string;
  detail: string;
  href: string;
}

const STYLE = `
:root{color-scheme:dark;font:16px/1.5 system-ui,sans-serif;background:#14151c;color:#eceef5}
body{margin:0;min-height:100vh;display:grid;place-items:center}
main{box-sizing:border-box;width:min(28rem,100vw - 2rem);margin:1rem 0;padding:2rem;border-radius:1rem;
background:#1d1f29;border:1px solid #2e3140}
h1{margin:.25rem 0;font-size:1.5rem;line-height:1.25}p,small{color:#a9aec2}
p{margin:.25rem 0 1.25rem}p:first-child{margin:0;font-size:.75rem;letter-spacing:.08em;text-transform:uppercase}
ul{list-style:none;margin:0;padding:0;display:grid;gap:.5rem}
a{display:block;padding:.7rem 1rem;border-radius:.6rem;background:#272a37;color:inherit;text-decoration:none;
border:1px solid transparent}
a:hover,a:focus-visible{border-color:#8b93ff;outline:0}b,small{display:block}`;

/** The authorize page: a question and links that answer it. It needs no script. */
export function renderPage(title: string, text: string, choices: PageChoice[] = []): string {
  const items = choices.map(
    ({ label, detail, href }) =>
      `<li><a href="${escapeHtml(href)}"><b>${escapeHtml(label)}</b> <small>${escapeHtml(detail)}</small></a></li>`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,">
<title>${escapeHtml(title)}</title><style>${STYLE}</style>
<main><p>Sandbox Discord</p><h1>${escapeHtml(title)}</h1><p>${escapeHtml(text)}</p><ul>${items.join('')}</ul></main></html>`;
}
