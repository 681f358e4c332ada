import { ThemeButton, TopBar } from '../site/frame';
import { Menu } from '../site/menu';
import { buttonClass } from '../ui/button';
import { Contents, type ContentsProps } from './contents';
import { Search } from './search';

function Exits({ className }: { className: string }) {
  return (
    <nav aria-label="Main" className={className}>
      <a href="/" className={buttonClass()}>
        Home
      </a>
      <a href="/dashboard" className={buttonClass({ variant: 'primary' })}>
        Dashboard
      </a>
    </nav>
  );
}

export function Header(props: ContentsProps) {
  return (
    <TopBar>
      <h1 className="ml-1 min-w-0 flex-1 overflow-hidden border-l pl-2.5 text-xs leading-tight font-medium text-muted max-[23rem]:opacity-0 sm:ml-2 sm:pl-3 sm:text-base">
        Documentation Hub
      </h1>
      <Search />
      <ThemeButton />
      <Exits className="ml-1 flex gap-2 max-lg:hidden" />
      <Menu className="lg:hidden">
        <Exits className="mb-4 grid grid-cols-2 gap-3" />
        <Contents {...props} />
      </Menu>
    </TopBar>
  );
}
