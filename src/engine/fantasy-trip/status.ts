import { signed } from "../figure.ts";
import { SITUATION_NAMES } from "./aim.ts";
import { figuresOf } from "./base-game.ts";
import type { Character } from "./character.ts";
import { burdenOf, isBeast, weakness } from "./derived.ts";
import { effectText } from "./effects.ts";
import { SITUATIONS } from "./vocabulary.ts";

/** All that bears on a character just now, a phrase each. */
export function statusOf(character: Character): string[] {
  const burden = burdenOf(character);
  const [lowST, lostDX] = weakness(character);
  return [
    character.fallen && "Fallen",
    character.reeling && `Reeling, DX −${figuresOf(character).reelingDX}`,
    lostDX < 0 && `${lowST}, DX ${signed(lostDX)}`,
    ...SITUATIONS.map((id) => character.situations[id] && SITUATION_NAMES[id]),
    character.modifier !== 0 && `DX ${signed(character.modifier)}`,
    ...character.effects.map(effectText),
    isBeast(character) && "Beast form",
    burden && `Load: ${burden.text}`,
  ].filter((phrase) => typeof phrase === "string");
}
