import { capitalised } from "../../../../engine/core/words.ts";
import { isOut } from "../../../../engine/magic-world/referee/idleness.ts";
import { restParty, travellersOf } from "../../../../engine/magic-world/referee/journey.ts";
import { LIGHTS } from "../../../../engine/magic-world/referee/light.ts";
import { setLight } from "../../../../engine/magic-world/referee/muster.ts";
import {
  FIRST,
  LAST,
  orderOf,
  passTurn,
  startNextRound,
  type Turn,
  turnsNow,
} from "../../../../engine/magic-world/referee/order.ts";
import { fightersOf, seated } from "../../../../engine/magic-world/referee/scene.ts";
import { edit } from "../../../app/actions/editing.ts";
import { Link, navigate } from "../../../app/navigation.tsx";
import { Button, Tile } from "../../../kit/buttons.tsx";
import { Choice, optionsOf } from "../../../kit/fields.tsx";
import { Section } from "../../../kit/section.tsx";
import { Warnings } from "../../../kit/warnings.tsx";
import { openPassingTime } from "../fight/recovery.tsx";
import { finishFight } from "./ending.tsx";
import { FighterRow, rankText } from "./fighter-row.tsx";
import { chooseParty, PartyOffer } from "./party.tsx";
import { placeOf, RefereeFrame } from "./referee-frame.tsx";
import { type SceneActor, unreadSeats, unreadText } from "./scene-actor.ts";
import { openTurn } from "./turn.tsx";

function WhoseTurn({ referee, now: [turn, ...tied] }: { referee: SceneActor; now: Turn[] }) {
  const when = turn && `${turn.rank === FIRST || turn.rank === LAST ? "" : "DEX "}${rankText(turn.rank)}`;
  return (
    <div class="row">
      <Tile
        class={turn ? "primary whose-turn" : "whose-turn"}
        name={<strong>{turn?.fighter.being.name ?? "All have acted"}</strong>}
        label={turn && `Act: ${turn.fighter.being.name}`}
        about={[turn?.what, when, tied.length > 0 && `${tied.length} tied`].filter(Boolean).join(" · ")}
        disabled={!turn}
        onClick={() => turn && openTurn(referee, turn)}
      />
      <Button class="aside" disabled={!turn} onClick={() => turn && referee.act(passTurn(turn))}>
        Pass
      </Button>
      <Button class={turn ? "aside" : "aside primary"} onClick={() => referee.act(startNextRound)}>
        Next round
      </Button>
    </div>
  );
}

export function FightPage({ referee }: { referee: SceneActor }) {
  const scene = referee.state;
  const { party, creatures, roundsPassed, light } = scene.table;
  const fighters = fightersOf(scene);
  const order = orderOf(scene);
  const now = turnsNow(order);
  const out = fighters.filter(({ being }) => isOut(being));
  const fallen = out.filter(({ id }) => !order.some((turn) => turn.fighter.id === id));
  const standing = (side: boolean) => fighters.filter((each) => each.inParty === side && !out.includes(each)).length;
  const missing = party.filter((seat) => !seated(scene, seat));
  const won = creatures.length > 0 && order.every(({ fighter }) => fighter.inParty);
  const sides = creatures.length ? `${standing(true)} against ${standing(false)}` : "no foes";
  const ending = (
    <Button class={won ? "primary" : ""} onClick={() => finishFight(referee)}>
      End the fight
    </Button>
  );

  return (
    <RefereeFrame
      referee={referee}
      tab="Fight"
      subtitle={fighters.length ? `Round ${roundsPassed + 1} · ${sides}` : "The referee’s table"}
      top={
        fighters.length > 0 && (
          <>
            <WhoseTurn referee={referee} now={now} />
            {won && ending}
          </>
        )
      }
    >
      <Warnings
        of={missing.map((seat) =>
          unreadSeats(scene.table).includes(seat)
            ? unreadText(seat)
            : `${seat.name} is not on the roster now, and sits out.`,
        )}
      />
      {(party.length === 0 || creatures.length === 0) && (
        <div class="stack">
          {fighters.length === 0 && <p>Seat a party and roll up its foes. Familiar keeps the order and the score.</p>}
          <PartyOffer referee={referee} />
          {creatures.length === 0 && (
            <div class="row">
              <Link class="button" to={placeOf("bestiary")}>
                Add creatures
              </Link>
              {fighters.length > 0 && (
                <Button onClick={() => openPassingTime(referee, restParty, travellersOf(scene))}>Rest or travel</Button>
              )}
            </div>
          )}
        </div>
      )}
      {order.length > 0 && (
        <ol class="grid order" aria-label="Order of the round">
          {order.map((turn) => (
            <FighterRow
              key={turn.id}
              fighter={turn.fighter}
              turn={turn}
              now={now.includes(turn)}
              onClick={() => openTurn(referee, turn)}
            />
          ))}
        </ol>
      )}
      {fallen.length > 0 && (
        <Section title="Out of the fight">
          <ul class="grid order">
            {fallen.map((each) => (
              <FighterRow key={each.id} fighter={each} onClick={() => navigate(placeOf("fighter", each.id))} />
            ))}
          </ul>
        </Section>
      )}
      {party.length + creatures.length > 0 && (
        <Section title="The scene">
          <Choice
            name="Light"
            value={light}
            options={optionsOf(LIGHTS, capitalised)}
            onChange={(to) => edit(referee, `Light: ${to}`, (draft) => setLight(draft, to))}
          />
          <div class="row">
            <Button onClick={() => chooseParty(referee)}>Change the party</Button>
            {!won && ending}
          </div>
          <p class="hint">
            Ending the fight clears the creatures, and puts what the fallen and any captives carried under Treasure. The
            party can then rest.
          </p>
        </Section>
      )}
    </RefereeFrame>
  );
}
