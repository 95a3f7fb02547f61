import { buildArt } from "./build/art.js";
import { buildFonts } from "./build/fonts.js";
import { buildIcons } from "./build/icons.js";
import { buildMusic } from "./build/music.js";
import { buildPrecache } from "./build/precache.js";
import { buildVendor } from "./build/vendor.js";

for (const step of [buildVendor, buildArt, buildMusic, buildIcons, buildFonts, buildPrecache]) await step();
