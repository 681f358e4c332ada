// Renders public/logo.png and public/preview.png from the icon: npm run images -w packages/web
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { PRODUCT_NAME } from '@bleep/core/shared';
import { chromium } from 'playwright-core';

const path = (name: string) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const icon = readFileSync(path('app/styles/icon.svg'), 'utf8');
const font = createRequire(import.meta.url).resolve(
  '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
);

const PREVIEW = `
<style>
  @font-face { font-family: Inter; font-weight: 100 900; src: url(data:font/woff2;base64,${readFileSync(font, 'base64')}) }
  body { box-sizing: border-box; height: 630px; margin: 0; padding: 72px 80px; display: grid; align-content: space-between;
    background: #1b1814; color: #f4f1ea; font: 800 112px/1.05 Inter; letter-spacing: -0.045em }
  header { display: flex; align-items: center; gap: 20px; font-size: 52px; letter-spacing: -0.025em }
  svg { width: 72px }
  span { display: inline-block; width: 2.7em; height: 0.76em; rotate: -3deg; border-radius: 7px; background: #ff6a2b }
  footer { color: #aba598; font: 500 36px Inter; letter-spacing: -0.01em }
</style>
<header>${icon}${PRODUCT_NAME}</header>
<main>Deletes the <span></span>.<br>Spares Scunthorpe.</main>
<footer>The free swear filter for Discord</footer>`;

const IMAGES = [
  { name: 'logo.png', width: 256, height: 256, html: `<body style="margin: 0">${icon}` },
  { name: 'preview.png', width: 1200, height: 630, html: PREVIEW },
];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium' });
for (const { name, html, ...viewport } of IMAGES) {
  const page = await browser.newPage({ viewport });
  await page.setContent(html);
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path: path(`public/${name}`), omitBackground: true });
}
await browser.close();
