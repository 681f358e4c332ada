import { PRODUCT_NAME } from '@bleep/core/shared';
import type { MetaDescriptor } from '@remix-run/node';

/** A public page's title and link preview. Previews need absolute addresses, so they wait for `url`. */
export function pageMeta(title: string, description: string, url: string | undefined): MetaDescriptor[] {
  const text = [{ title }, { name: 'description', content: description }];
  if (!url) return text;
  return [
    ...text,
    { tagName: 'link', rel: 'canonical', href: url },
    { tagName: 'link', rel: 'apple-touch-icon', href: '/logo.png' },
    { name: 'theme-color', content: '#ff6a2b' },
    { name: 'twitter:card', content: 'summary_large_image' },
    { property: 'og:type', content: 'website' },
    { property: 'og:site_name', content: PRODUCT_NAME },
    { property: 'og:title', content: title },
    { property: 'og:description', content: description },
    { property: 'og:url', content: url },
    { property: 'og:image', content: new URL('/preview.png', url).href },
    { property: 'og:image:width', content: '1200' },
    { property: 'og:image:height', content: '630' },
    { property: 'og:image:alt', content: `${PRODUCT_NAME}: deletes the swearing, spares Scunthorpe.` },
  ];
}
