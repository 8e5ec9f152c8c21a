import { type Action, byId, copyOf, Refusal, removeById } from "../core/action.ts";
import { arrival } from "./foes.ts";
import type { Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";
import type { Foe, Named } from "./table.ts";

export const prepareEncounter =
  (id: string, name: string): Action<Scene> =>
  ({ table }) => {
    table.encounters = [...(table.encounters ?? []), { id, name, creatures: [] }];
    return { label: `Prepared ${name}` };
  };

export const discardEncounter =
  (id: string): Action<Scene> =>
  ({ table: { encounters = [] } }) => {
    const { name } = byId(encounters, id);
    removeById(encounters, id);
    return { label: `Discarded ${name}` };
  };

/** The scene as if these foes were alone at the table. */
export const backstage = <Being, Played extends Scene<Being>>(scene: Played, creatures: Foe<Being>[]): Played => ({
  ...scene,
  characters: {},
  table: { ...scene.table, party: [], guests: [], creatures },
});

/** Runs any action on an encounter's foes, in place of the fight's. Nothing else that it changes is kept. */
export const inEncounter =
  <Being, Played extends Scene<Being>>(id: string, action: Action<Played>): Action<Played> =>
  (scene, roller) => {
    const encounter = byId(scene.table.encounters ?? [], id);
    const apart = copyOf(backstage(scene, encounter.creatures));
    const outcome = action(apart, roller);
    encounter.creatures = apart.table.creatures;
    return { ...outcome, label: `${encounter.name}: ${outcome.label}` };
  };

export const startEncounter =
  <Being extends Named, Played extends Scene<Being>>(rules: Rules<Being, Played>, id: string): Action<Played> =>
  (scene, roller) => {
    const { encounters = [] } = scene.table;
    const { name, creatures } = byId(encounters, id);
    if (creatures.length === 0) throw new Refusal(`${name} has no foes yet.`);
    removeById(encounters, id);
    return { ...rules.enter(scene, creatures, name, roller), ...arrival(scene.table, name), label: `Started ${name}` };
  };
