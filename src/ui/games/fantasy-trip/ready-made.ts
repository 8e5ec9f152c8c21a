export const READY_MADE = [
  { name: "Brynja Flint", about: "A dwarf with ax and shield", calling: "fighter" },
  { name: "Odo of the Fens", about: "A wizard with a charged staff", calling: "wizard" },
] as const;
