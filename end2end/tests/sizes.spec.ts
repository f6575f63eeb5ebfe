// Every screen on phones and tablets. The laptop is in screens.spec.ts.

import { layoutFaults, SIDEWAYS, UPRIGHT } from "../support/layout.ts";
import { recordView, TOURS, walk } from "../support/screens.ts";
import { expect, resize, test } from "../support/test.ts";

test.use({ hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "reduce" } });

for (const path of Object.keys(TOURS)) {
  // Necromancer pauses when the device is turned, so it is walked once each way up.
  const walks =
    path === "necro/"
      ? { upright: UPRIGHT, sideways: SIDEWAYS }
      : { "either way up": [...UPRIGHT, ...SIDEWAYS] as const };

  for (const [way, sizes] of Object.entries(walks)) {
    test.describe(way, () => {
      test.use({ viewport: sizes[0] });

      for (const lang of ["en", "ru"]) {
        test(`nothing is cut off, covered or squeezed on /${path} in ${lang}`, ({ page }) =>
          walk(page, path, lang, async (screen) => {
            for (const size of sizes) {
              await resize(page, size);
              expect.soft(await layoutFaults(page), await recordView(page, screen)).toEqual([]);
            }
          }));
      }
    });
  }
}
