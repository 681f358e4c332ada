export function Sentences({ items }: { items: string[] }) {
  return (
    <ul className="list-disc space-y-1 pl-4 text-sm wrap-anywhere marker:text-muted">
      {items.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
