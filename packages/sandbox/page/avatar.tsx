import { useScene } from './scene';

export function Avatar({ id, name }: { id: string; name: string }) {
  const isBot = useScene().state.bot.id === id;
  const hue = isBot ? undefined : Number((BigInt(id) >> 22n) % 5n) * 47 + 130;
  return (
    <span className="avatar" aria-hidden style={{ background: hue && `hsl(${hue} 60% 74%)` }}>
      {name.charAt(0).toUpperCase()}
    </span>
  );
}
