import { link } from "../support/inspect.ts";
import { choosePhoto, LOOK, sidewaysPhoto } from "../support/photos.ts";

export const TOURS = {
  "help, faces and photos": ({ app, page }) => [
    [link("Help"), "Tap a figure to roll it"],
    [/^The Fantasy Trip rules/, "Staff"],
    [link("Characters"), /^Sangor/, link("Sheet"), "Characteristics"],
    [LOOK, "Emblem"],
    [() => choosePhoto(app, Buffer.from("Words")), "cannot be read"],
    [async () => choosePhoto(app, await sidewaysPhoto(page)), "Only this part is kept"],
    ["Use this photo", "Remove the photo"],
    ["Done", link("All characters"), /^Ready-made characters 2/, "played today"],
    [/^Odo/, link("Sheet"), "Attributes"],
  ],
};
