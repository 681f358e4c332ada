import { ThemeButton, TopBar } from '../site/frame';
import { Menu } from '../site/menu';
import { SmartLink } from '../site/smart-link';
import { buttonClass } from '../ui/button';
import { SignInLink } from './sign-in-link';

const LINKS = { 'Try It': '#try-it', 'How It Works': '#how-it-works', Features: '#features', Docs: '/docs' };

function links(className: string) {
  return Object.entries(LINKS).map(([label, href]) => (
    <SmartLink key={href} href={href} className={className}>
      {label}
    </SmartLink>
  ));
}

export function Header() {
  return (
    <TopBar>
      <span className="flex-1" />
      <nav aria-label="Main" className="hidden md:flex">
        {links(buttonClass({ variant: 'ghost' }))}
      </nav>
      <ThemeButton />
      <SignInLink className="ml-1 max-md:hidden">Dashboard</SignInLink>
      <Menu className="md:hidden">
        <nav aria-label="Main" className="grid">
          {links('border-b py-3.5 text-lg font-semibold tracking-tight first:pt-0')}
          <SignInLink variant="primary" size="lg" className="mt-5">
            Dashboard
          </SignInLink>
        </nav>
      </Menu>
    </TopBar>
  );
}
