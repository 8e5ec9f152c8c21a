import "./roster.css";

export function Portrait({
  name,
  about,
  own,
  onClick,
}: {
  name: string;
  about: string;
  own?: true;
  onClick(): unknown;
}) {
  const [initial] = name.replace(/^(an?|the) /i, "").toUpperCase();
  return (
    <button type="button" class={own ? "tile portrait own" : "tile portrait"} onClick={onClick}>
      <i aria-hidden="true" data-initial={initial} />
      <span>
        <strong>{name}</strong> <small>{about}</small>
      </span>
    </button>
  );
}
