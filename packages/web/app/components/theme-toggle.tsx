import { Moon, Sun } from 'lucide-react';
import { toggleTheme } from '../lib/theme';
import { IconButton } from './ui/button';

export function ThemeToggle() {
  return (
    <IconButton label="Switch between light and dark" onClick={toggleTheme}>
      <Moon className="dark:hidden" />
      <Sun className="hidden dark:block" />
    </IconButton>
  );
}
