import {
  attackFault,
  damageText,
  hasSecondShot,
  rollAttack,
  rollParry,
} from "../../../../engine/magic-world/combat/attack.ts";
import { canAttack, canParry } from "../../../../engine/magic-world/content/weapons.ts";
import { weaponChance, weaponSkill } from "../../../../engine/magic-world/sheet/chances.ts";
import type { Being, Weapon } from "../../../../engine/magic-world/sheet/character.ts";
import type { Actor } from "../../../app/actions/actor.ts";
import { IconButton, Tile } from "../../../kit/buttons.tsx";
import { opening } from "./open-fight.ts";

function stateOf(being: Being, weapon: Weapon): string | undefined {
  const fault = attackFault(being, weapon);
  if (fault) return fault;
  if (hasSecondShot(being, weapon)) return weapon.shots ? "second shot at the round’s end" : "2 shots a round";
  if (weapon.wear) return `${weapon.hitPoints - weapon.wear} HP`;
  return weapon.place === "stowed" ? "stowed" : undefined;
}

function WeaponRow({ actor, weapon }: { actor: Actor<Being>; weapon: Weapon }) {
  const being = actor.state;
  const figure = (use: "attack" | "parry") => {
    const { value } = weaponChance(being, weapon, use);
    const roll = use === "attack" ? rollAttack : rollParry;
    return {
      value: `${value}%`,
      shift: value - weaponSkill(being, weapon, use),
      onClick: () => actor.act(roll(weapon.id)),
    };
  };
  const about = [damageText(being, weapon), weapon.magic && "magic", stateOf(being, weapon)]
    .filter(Boolean)
    .join(" · ");
  const parry = figure("parry");
  const parries = weapon.kind !== "missile" && canParry(weapon);
  return (
    <div class="row weapon">
      {canAttack(weapon) ? (
        <Tile name={weapon.name} about={about} {...figure("attack")} />
      ) : (
        <Tile name={weapon.name} about={`parry · ${about}`} {...parry} />
      )}
      {canAttack(weapon) && parries && (
        <Tile class="stacked" name="parry" label={`Parry with ${weapon.name} ${parry.value}`} {...parry} />
      )}
      <IconButton
        icon="more"
        class="quiet"
        label={`More for ${weapon.name}`}
        onClick={opening((dialogs) => dialogs.openWeapon(actor, weapon.id))}
      />
    </div>
  );
}

export function WeaponRows({ actor, weapons }: { actor: Actor<Being>; weapons: Weapon[] }) {
  return (
    <>
      {weapons.map((weapon) => (
        <WeaponRow key={weapon.id} actor={actor} weapon={weapon} />
      ))}
    </>
  );
}
