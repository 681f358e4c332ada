import { avatarUrl } from '@bleep/core/shared';
import { clsx } from 'clsx';
import { useState } from 'react';
import { TONES } from '../../components/ui/badge';

const TINTS = [TONES.accent, TONES.good, TONES.info, TONES.warn];

interface PictureProps {
  id: string;
  name: string;
  src: string | undefined;
  className: string;
}

/** The first letter, under the picture: it shows while that loads, and when it never does. */
function Picture({ id, name, src, className }: PictureProps) {
  const [broken, setBroken] = useState<string>();
  return (
    <span
      aria-hidden="true"
      className={clsx(
        'relative grid shrink-0 select-none place-items-center overflow-hidden font-bold uppercase',
        TINTS[Number(id.slice(-3)) % TINTS.length],
        className,
      )}
    >
      {[...name.trim()][0]}
      {src && src !== broken && (
        <img
          src={src}
          alt=""
          loading="lazy"
          onError={() => setBroken(src)}
          className="absolute inset-0 size-full object-cover"
        />
      )}
    </span>
  );
}

interface AvatarProps {
  cdnUrl: string;
  user: { id: string; username: string; avatar: string | null };
  /** What stands in for a missing picture: Discord's default one, or the first letter. */
  fallback?: 'discord' | 'letter';
}

export function Avatar({ cdnUrl, user, fallback = 'letter' }: AvatarProps) {
  const src = user.avatar || fallback === 'discord' ? avatarUrl(cdnUrl, user.id, user.avatar) : undefined;
  return (
    <Picture id={user.id} name={user.username} src={src} className="size-8 rounded-full text-[0.8125rem]" />
  );
}

interface GuildIconProps {
  cdnUrl: string;
  guild: { id: string; name: string; icon: string | null };
  className: string;
}

export function GuildIcon({ cdnUrl, guild, className }: GuildIconProps) {
  const src = guild.icon ? `${cdnUrl}/icons/${guild.id}/${guild.icon}.png?size=128` : undefined;
  return <Picture id={guild.id} name={guild.name} src={src} className={className} />;
}
