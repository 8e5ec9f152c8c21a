import "./picture.css";

/** One of the drawings in public/art, in the text's colour. Each is a file, so a screen fetches only its own. */
export function Picture({ name }: { name: string }) {
  return <i class="picture" style={{ WebkitMaskImage: `url(art/${name}.svg)` }} />;
}

type Clues = readonly (readonly [RegExp, string])[];

// Players add weapons and spells of their own, so the name is the only clue. The first that fits is taken.

export const WEAPON_PICTURES: Clues = [
  [/crossbow/i, "crossbow"],
  [/bow/i, "high-shot"],
  [/sling|rock|stone/i, "rock"],
  [/dagger|knife|dirk/i, "plain-dagger"],
  [/spear|javelin|halberd|pike|lance/i, "barbed-spear"],
  [/ax|hatchet/i, "battle-axe"],
  [/hammer|maul/i, "warhammer"],
  [/mace|flail|club|star/i, "flanged-mace"],
  [/staff|wand/i, "wizard-staff"],
  [/shield|buckler/i, "checked-shield"],
  [/torch|fire|flame|breath/i, "flame"],
  [/fist|kick|grapple|hand(s|$)/i, "fist"],
  [/claw|bite|tail|sting|horn|hoof/i, "claw-slashes"],
  [/^/, "broadsword"],
];

export const SPELL_PICTURES: Clues = [
  [/conjure|summon/i, "pentacle"],
  [/fire|flame/i, "flame"],
  [/lightning|shock/i, "power-lightning"],
  [/blast|fist/i, "focused-lightning"],
  [/heal|^aid/i, "heart-plus"],
  [/lift|fl(y|ight)/i, "feather"],
  [/protect|resist|counter|shield|flesh|ward/i, "checked-shield"],
  [/vision|sight|percep|detect/i, "eye-target"],
  [/illusion|image|invisib|blur/i, "domino-mask"],
  [/light/i, "sun"],
  [/sleep|dark|shadow/i, "moon"],
  [/wall|seal/i, "white-tower"],
  [/teleport|movement/i, "sprint"],
  [/sharpen|weapon/i, "broadsword"],
  [/staff/i, "wizard-staff"],
  [/enhance/i, "muscle-up"],
  [/mind|control/i, "crystal-ball"],
  [/^/, "magic-swirl"],
];

const pictureBy =
  (clues: Clues) =>
  ({ name }: { name: string }) => <Picture name={clues.find(([clue]) => clue.test(name))?.[1] ?? ""} />;

export const WeaponPicture = pictureBy(WEAPON_PICTURES);
export const SpellPicture = pictureBy(SPELL_PICTURES);
