import { Refusal } from "../engine/core/action.ts";
import { recalledBy } from "../store/post.ts";
import { FORMAT } from "../store/record.ts";
import type { Desk, Sender } from "./desk.ts";
import type { Invite } from "./invite.ts";
import {
  batchesOf,
  type Content,
  type ContentOf,
  type Door,
  type Message,
  MOST_PACK_LETTERS,
  MOST_PACKS,
  MOST_PHONES,
} from "./messages.ts";
import { digestOf } from "./seal.ts";

// One phone's part in the protocol. It is told the time and what was heard, and says what to send.

export const BEAT_MS = 2000;
export const AWAY_MS = 7000;

export type Published = ContentOf<"view"> & { revision: number };

/** Another phone, as far as it has been heard. */
export interface Peer {
  phone: string;
  /** Of its latest message of any type. Revisions only rise. */
  revision: number;
  heardAt?: number;
  published?: Published;
  /** Set while it is on another format. Nothing else of it is used then. */
  format?: number;
}

/** `moved`: the referee has given this character's seat to another phone. */
export type Standing = "unheard" | "knocking" | "seated" | "turned-away" | "moved" | "closed";

export interface StationOptions<Body> {
  invite: Invite;
  phone: string;
  /** What slips to this phone's record are addressed to. */
  address: string;
  desk: Desk<Body>;
  describe(): { name: string; view: unknown };
  /** A view in its game's shape, or undefined if it is not in it. */
  checkView(view: unknown, isReferees: boolean): unknown;
  /** The referee's alone. */
  door?(): Door;
  /** Views from before a restart. */
  remembered?: Record<string, Published>;
  send(message: Message): void;
}

export class Station<Body> {
  readonly peers = new Map<string, Peer>();
  /** What the referee has offered, by id. It is not stored: a player who restarts is sent it again. */
  readonly packs = new Map<string, ContentOf<"pack">>();
  private now = 0;
  private revision = 0;
  private beatAt = -Infinity;
  private digest = "";
  private gone = false;
  /** Ids of slips that have gone out since the last beat. */
  private readonly sent = new Set<string>();
  /** Ids of slips that were heard, and have not been answered since. */
  private readonly owed = new Set<string>();
  /** Digests of packs that a seated phone has shown that it lacks. */
  private readonly wanted = new Set<string>();
  /** Digests of packs that have gone out since the last beat. */
  private readonly sentPacks = new Set<string>();

  constructor(private readonly options: StationOptions<Body>) {
    for (const [phone, published] of Object.entries(options.remembered ?? {})) {
      this.peers.set(phone, { phone, revision: published.revision, published });
    }
  }

  get referee(): Peer | undefined {
    return this.peers.get(this.options.invite.referee);
  }

  get door(): Door {
    return this.options.door?.() ?? this.referee?.published?.door ?? { seats: [], turnedAway: [] };
  }

  get standing(): Standing {
    const { phone, address, door } = this.options;
    if (door) return "seated";
    if (!this.referee?.published) return "unheard";
    if (this.referee.published.gone) return "closed";
    const seat = this.door.seats.find((each) => each.address === address);
    if (seat?.phone === phone) return "seated";
    if (!this.door.turnedAway.includes(phone)) return "knocking";
    return seat ? "moved" : "turned-away";
  }

  isPresent(peer: Peer | undefined): boolean {
    return peer?.heardAt !== undefined && this.now - peer.heardAt < AWAY_MS && !peer.published?.gone;
  }

  /** The phone that speaks for an address. */
  holderOf(address: string): Peer | undefined {
    const phone = this.door.seats.find((seat) => seat.address === address)?.phone;
    const peer = phone === undefined ? this.referee : this.peers.get(phone);
    return peer?.published?.address === address && peer.format === undefined ? peer : undefined;
  }

  /** Phones that wait for the referee to let them in. */
  get knocking(): Peer[] {
    const isOutside = (peer: Peer) =>
      peer.published && this.holderOf(peer.published.address) !== peer && !this.door.turnedAway.includes(peer.phone);
    return [...this.peers.values()].filter(
      (peer) => this.isPresent(peer) && peer.format === undefined && isOutside(peer),
    );
  }

  /** Call it when a link comes up. */
  greet(now: number): void {
    this.now = now;
    this.digest = "";
    this.beat(true);
    this.flush(now);
  }

  leave(now: number): void {
    this.gone = true;
    this.flush(now);
  }

  /** Sends whatever is new or due. Call it after anything is heard or stored, and every second or so. */
  flush(now: number): void {
    this.now = now;
    // A clock that is set back must not silence the phone.
    if (Math.abs(now - this.beatAt) >= BEAT_MS) this.beat();
    this.publish();
    if (this.standing !== "seated") return;
    this.sendSlips();
    this.sendAnswers();
    this.sendPacks();
  }

  /** For the referee. It goes to each phone that has a seat, now or later, in place of any earlier copy. */
  offer(id: string, packed: string): void {
    if (packed.length > MOST_PACK_LETTERS)
      throw new Refusal("This pack is too large for the table. Send it as a file.");
    const digest = digestOf(packed);
    this.hold({ type: "pack", id, digest, packed });
    this.wanted.add(digest);
  }

  hear({ format, phone, revision, content }: Message, now: number): void {
    this.now = now;
    const peer = phone === this.options.phone ? undefined : this.peerAt(phone);
    if (!peer) return;
    if (revision > peer.revision) {
      if (!this.isPresent(peer)) this.sent.clear();
      Object.assign(peer, { revision, heardAt: now, format: format === FORMAT ? undefined : format });
    }
    if (content?.type === "view") this.hearView(peer, { ...content, revision });
    if (content?.type === "beat") this.hearBeat(content);
    const sender = this.senderOf(peer);
    if (!sender) return;
    if (content?.type === "slips") this.hearSlips(content, sender);
    if (content?.type === "answers") this.hearAnswers(content, sender);
    if (content?.type === "pack" && sender.isReferee) this.hold(content);
    if (content?.type === "beat" && this.options.door) {
      for (const { digest } of this.packs.values()) if (!content.packs?.includes(digest)) this.wanted.add(digest);
    }
  }

  private hold(pack: ContentOf<"pack">): void {
    this.packs.delete(pack.id);
    this.packs.set(pack.id, pack);
    for (const id of [...this.packs.keys()].slice(0, -MOST_PACKS)) this.packs.delete(id);
  }

  /** A full table makes room by forgetting a phone that has no seat and is away. */
  private peerAt(phone: string): Peer | undefined {
    const isKept = (peer: Peer) =>
      this.isPresent(peer) || peer === this.referee || this.door.seats.some((seat) => seat.phone === peer.phone);
    if (!this.peers.has(phone) && this.peers.size >= MOST_PHONES) {
      const idle = [...this.peers.values()].find((peer) => !isKept(peer));
      if (!idle) return undefined;
      this.peers.delete(idle.phone);
    }
    if (!this.peers.has(phone)) this.peers.set(phone, { phone, revision: 0 });
    return this.peers.get(phone);
  }

  /** Undefined unless both phones have seats. */
  private senderOf(peer: Peer): Sender | undefined {
    const { address = "", name = "" } = peer.published ?? {};
    const isHeeded = this.standing === "seated" && !this.gone && this.holderOf(address) === peer;
    return isHeeded ? { address, name, isReferee: peer === this.referee } : undefined;
  }

  private hearView(peer: Peer, published: Published): void {
    if (published.revision <= (peer.published?.revision ?? 0)) return;
    const view = this.options.checkView(published.view, peer === this.referee);
    if (view === undefined) return;
    if (peer === this.referee && JSON.stringify(published.door) !== JSON.stringify(this.door)) this.sent.clear();
    peer.published = { ...published, view };
  }

  private hearBeat({ seen, fresh }: ContentOf<"beat">): void {
    const ours = seen.find(({ phone }) => phone === this.options.phone);
    // After a restart with the clock set back, this is how the phone learns where its revisions had got to.
    this.revision = Math.max(this.revision, ours?.revision ?? 0);
    if (fresh || ours?.digest !== this.digest) this.digest = "";
    if (fresh) this.sent.clear();
  }

  private hearSlips({ slips }: ContentOf<"slips">, sender: Sender): void {
    for (const slip of slips) {
      if (slip.to !== this.options.address) continue;
      this.owed.add(slip.id);
      this.options.desk.receive(slip, sender);
    }
  }

  private hearAnswers({ answers }: ContentOf<"answers">, sender: Sender): void {
    const { desk } = this.options;
    for (const { id, refused } of answers) {
      if (!desk.outbox.some((slip) => slip.id === id && slip.to === sender.address)) continue;
      try {
        desk.settle(id, { refused });
      } catch (error) {
        // Goods that the sheet cannot take back yet stay on their way, and are answered again.
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }

  private say(content: Content): void {
    this.revision = Math.max(this.revision + 1, Math.floor(this.now));
    this.options.send({ format: FORMAT, phone: this.options.phone, revision: this.revision, content });
  }

  private beat(fresh?: boolean): void {
    this.beatAt = this.now;
    this.sentPacks.clear();
    this.sent.clear();
    const seen = [...this.peers.values()].map(({ phone, revision, published }) => {
      return { phone, revision, digest: published?.digest };
    });
    const packs = [...this.packs.values()].map(({ digest }) => digest);
    this.say({ type: "beat", seen, fresh, packs: packs.length > 0 ? packs : undefined });
  }

  private publish(): void {
    const { address, describe, door } = this.options;
    const content = { address, ...describe(), door: door?.(), gone: this.gone || undefined };
    const digest = digestOf(JSON.stringify(content));
    if (digest === this.digest) return;
    this.digest = digest;
    this.say({ type: "view", ...content, digest });
  }

  private sendSlips(): void {
    const due = this.options.desk.outbox.filter(
      ({ id, to }) => !this.sent.has(id) && this.isPresent(this.holderOf(to)),
    );
    for (const { id } of due) this.sent.add(id);
    const slips = due.map(({ id, to, label, body }) => ({ id, to, label, body: recalledBy(id) ? undefined : body }));
    for (const batch of batchesOf(slips)) this.say({ type: "slips", slips: batch });
  }

  private sendPacks(): void {
    for (const pack of this.packs.values()) {
      if (this.sentPacks.has(pack.digest) || !this.wanted.delete(pack.digest)) continue;
      this.sentPacks.add(pack.digest);
      this.say(pack);
    }
  }

  private sendAnswers(): void {
    const answers = [...this.owed].flatMap((id) => {
      const answer = this.options.desk.answerTo(id);
      return answer ? { id, ...answer } : [];
    });
    for (const { id } of answers) this.owed.delete(id);
    for (const batch of batchesOf(answers)) this.say({ type: "answers", answers: batch });
  }
}
