import { linking } from "../../../../engine/magic-world/referee/linking.ts";
import { asTableGame } from "../../../app/table/table-game.ts";
import { glance } from "./glance.ts";
import { placeOf, WORDS } from "./scene-actor.ts";

export const tableGame = asTableGame({ ...linking, glance, home: placeOf(), words: WORDS });
