import { useLocation } from '@remix-run/react';
import { CommandBrowser } from '../command-browser';
import { A, Section } from '../parts';

export function Commands() {
  const { key, hash } = useLocation();
  return (
    <Section id="commands">
      <div className="doc mt-6">
        <p>
          Type <code>/</code> in any channel of your server. Discord lists every command for everyone, and the
          bot checks who is asking: commands that change something need Manage Server or a{' '}
          <A href="#role-bypasses">bypass role</A>. Word lists and settings are shown only to the person who
          asked.
        </p>
      </div>
      {/* Following a link clears the filters, which could otherwise hide its target. */}
      <CommandBrowser key={key + hash} />
    </Section>
  );
}
