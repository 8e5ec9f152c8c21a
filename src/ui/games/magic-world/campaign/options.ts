import { plural } from "../../../../engine/core/words.ts";
import { SPELLS, type SpellId } from "../../../../engine/magic-world/content/spells.ts";
import type { WeaponFigures } from "../../../../engine/magic-world/content/weapons.ts";
import { crownsText } from "../../../../engine/magic-world/sheet/purse.ts";
import { askChoice } from "../../../kit/ask.tsx";

export const weaponAbout = ({ damage, stops, hands, range, needsSTR, impales, base }: WeaponFigures): string =>
  [
    damage ?? `stops ${stops}`,
    range ? `${range} m` : plural(hands, "hand"),
    impales && "impales",
    `base ${base}%`,
    needsSTR && `needs STR ${needsSTR}`,
  ]
    .filter(Boolean)
    .join(" · ");

export const spellAbout = (id: SpellId): string => `Level 1: ${SPELLS[id].forms[0].does(1, 0)}`;

/** `priceOf` turns a spell's listed price into the one to show. */
export const askSpell = (title: string, ids: SpellId[], priceOf?: (listed: number) => number) =>
  askChoice(
    title,
    ids.map((id) => ({
      value: id,
      name: SPELLS[id].name,
      about: spellAbout(id),
      figure: priceOf && crownsText(priceOf(SPELLS[id].price)),
    })),
  );
