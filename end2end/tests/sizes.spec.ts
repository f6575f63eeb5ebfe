import { layoutFaults, SIZES } from "../support/layout.ts";
import { TOURS } from "../support/screens.ts";
import { expect, open, stopTime, test } from "../support/test.ts";

for (const viewport of SIZES) {
  const size = `${viewport.width}×${viewport.height}`;
  test.describe(size, () => {
    const isPhone = viewport.width < 1000;
    test.use({ viewport, hasTouch: isPhone, isMobile: isPhone, contextOptions: { reducedMotion: "reduce" } });

    for (const lang of ["en", "ru"]) {
      for (const [path, steps] of Object.entries(TOURS)) {
        test(`nothing is cut off, covered or squeezed on /${path} in ${lang}`, async ({ page }) => {
          await stopTime(page);
          await open(page, `${path}?seed=1&lang=${lang}`);
          for (const [screen, reach] of Object.entries(steps)) {
            await reach(page);
            expect.soft(await layoutFaults(page), screen).toEqual([]);
            const picture = `${process.env.SCREENSHOTS}/${size} ${lang} ${path.replace("/", "")} ${screen}.png`;
            if (process.env.SCREENSHOTS) await page.screenshot({ path: picture });
          }
        });
      }
    }
  });
}
