import { nameKey } from "../../../../engine/core/words.ts";
import { PICKS, type PickId, type Picks, picked } from "../../../../engine/magic-world/campaign/picks.ts";
import { isSpellId, SPELLS } from "../../../../engine/magic-world/content/spells.ts";
import { WEAPONS, type WeaponName } from "../../../../engine/magic-world/content/weapons.ts";
import { askChoice, askText, type Option } from "../../../kit/ask.tsx";
import { Tile } from "../../../kit/buttons.tsx";
import { Section } from "../../../kit/section.tsx";
import { spellAbout, weaponAbout } from "./options.ts";

function describe(value: string, id: PickId): Option<string> {
  if (id === "languages" || id === "speciality") return { value, name: value };
  if (isSpellId(value)) return { value, name: SPELLS[value].name, about: spellAbout(value) };
  return { value, name: value, about: weaponAbout(WEAPONS[value as WeaponName]) };
}

async function askPick(id: PickId, title: string, taken: string[]): Promise<string | undefined> {
  const isTaken = (name: string) => taken.some((each) => nameKey(each) === nameKey(name));
  const options = PICKS[id].options.filter((each) => !isTaken(each)).map((each) => describe(each, id));
  const answer = await askChoice(
    title,
    id === "languages" ? [...options, { value: "", name: "Another", own: true }] : options,
  );
  const fault = (name: string) => (isTaken(name) ? "That is already chosen." : undefined);
  return answer === "" ? askText("A language", { fault }) : answer;
}

interface PickFieldsProps {
  ids: PickId[];
  picks: Picks;
  onChange(id: PickId, chosen: string[]): unknown;
}

/** A tile for each thing chosen, and one for what is left. Choosing runs on until the count is made up. */
export function PickFields({ ids, picks, onChange }: PickFieldsProps) {
  return (
    <>
      {ids.map((id) => {
        const { title, count } = PICKS[id];
        const chosen = picked(picks, id);
        const askFrom = async (first: number) => {
          let list = chosen;
          for (let slot = first; slot < count; slot = list.length) {
            const others = list.filter((_, i) => i !== slot);
            const answer = await askPick(id, count > 1 ? `${title}: ${slot + 1} of ${count}` : title, others);
            if (!answer) return;
            list = [...others.slice(0, slot), answer, ...others.slice(slot)];
            await onChange(id, list);
          }
        };
        return (
          <Section key={id} title={title}>
            {chosen.map((value, slot) => {
              const { name, about } = describe(value, id);
              return <Tile key={slot} name={name} about={about} onClick={() => askFrom(slot)} />;
            })}
            {chosen.length < count && (
              <Tile
                class="primary"
                name={`Choose ${chosen.length > 0 ? `${count - chosen.length} more` : title.toLowerCase()}`}
                onClick={() => askFrom(chosen.length)}
              />
            )}
          </Section>
        );
      })}
    </>
  );
}
