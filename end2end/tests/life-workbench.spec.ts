import type { Page } from "@playwright/test";
import {
  cell,
  click,
  clipboard,
  drag,
  drawn,
  GUN,
  generation,
  goTo,
  inTab,
  keepBoard,
  openFile,
  paste,
  population,
  save,
  share,
} from "../support/life.ts";
import { bounds, button, expect, keys, message, open, press, sample, test } from "../support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => open(page, "life/"));

const identity = (page: Page) => page.getByTestId("identity");
const identify = (page: Page) => inTab(page, "Study", /^Identify/);

async function opened(page: Page, content: string | Buffer): Promise<void> {
  await openFile(page, content);
  await expect(message(page)).toContainText("Opened");
}

test.describe("Identify", () => {
  test("names a spaceship, with its figures, by the key alone, and says nothing of another pattern", async ({
    page,
  }) => {
    await click(page, [1, 0], [2, 1], [0, 2], [1, 2], [2, 2]);
    await keys(page, "KeyI");
    await expect(identity(page)).toContainText("Glider · Spaceship, speed c/4");
    await expect(identity(page).locator("dd")).toHaveText(["4", "x 1 y 1", "3 × 3", "4.0", "xq4_153"]);
    await click(page, [9, 9]);
    await expect(page.locator(".headline")).toHaveCount(0);
  });

  test("takes the selection alone, and tells a gun", async ({ page }) => {
    await opened(page, GUN);
    await identify(page);
    await expect(identity(page)).toContainText(/Gosper glider gun.*A gun, with period 30/);
    await press(page, "New grid", "Select");
    await keys(page, "Digit1");
    await click(page, [1, 1], [2, 1], [3, 1], [9, 9]);
    await keys(page, "Digit2");
    await drag(page, [0, 0], [5, 5]);
    await identify(page);
    await expect(identity(page)).toContainText(/Blinker · Oscillator.*the selection on its own/);
  });

  test("gives a lifespan and a census, whose lines show where the objects are", async ({ page }) => {
    await opened(page, "b2o$2o$bo!");
    await identify(page);
    await expect(identity(page)).toContainText("It settles after 1103 generations.");
    await expect(page.locator(".census button")).toHaveText([
      "Block × 8",
      "Glider × 6",
      "Blinker × 4",
      "Beehive × 4",
      "Boat × 1",
      "Ship × 1",
      "Loaf × 1",
    ]);
    await press(page, "Beehive × 4");
    await expect(generation(page)).toHaveText("1103");
    await expect(page.locator(".marks")).toHaveAttribute("d", /^(M[^M]+){4}$/);
  });

  test("on a walled board asks before it runs the pattern without the walls", async ({ page }) => {
    await click(page, [9, 8], [10, 8], [8, 9], [9, 9], [9, 10]);
    await keys(page, "KeyI");
    await expect(identity(page)).toContainText("It was run without the board's edges.");
    await press(page, "Loaf × 1");
    await expect(generation(page)).toHaveText("0");
    await press(page, "Run it so");
    await expect(population(page)).toHaveText("116");
    await expect(page.locator(".marks")).toHaveAttribute("d", /^M[^M]+$/);
  });

  test("shows its progress on what never settles, and can be cancelled", async ({ page }) => {
    await opened(page, "6000o!");
    await identify(page);
    await expect(page.locator(".identify")).toContainText(/Generation [1-9]/);
    await expect.poll(() => page.workers().length).toBe(3);
    await press(page, "Cancel");
    await expect.poll(() => page.workers().length).toBe(2);
    await expect(page.locator(".identify progress")).toHaveCount(0);
  });

  test("says how far it looked when it gives up", async ({ page }) => {
    await press(page, "Figures", /^Blinker puffer/);
    await keys(page, "KeyI");
    await expect(identity(page)).toContainText(/not repeated, died or settled in [\d,]+ generations/);
  });
});

test("the hand and the selection advance alone, and Alt with an arrow nudges", async ({ page }) => {
  await drag(page, [1, 15], [3, 15]);
  await press(page, "Figures", /^Blinker John/, "Advance");
  await click(page, [5, 5]);
  await expect.poll(() => drawn(page)).toBe("5,3 5,4 5,5 1,15 2,15 3,15");
  await keys(page, "Digit2");
  await drag(page, [4, 2], [7, 6]);
  await page.mouse.move(...(await cell(page, 11, 0)));
  await expect(page.getByTestId("readout")).toHaveText("4 × 5 · x 12 y 1");
  await keys(page, "KeyE", "Alt+ArrowLeft");
  await inTab(page, "Edit", "Nudge down");
  await expect.poll(() => drawn(page)).toBe("3,5 4,5 5,5 1,15 2,15 3,15");
  await expect(generation(page)).toHaveText("0");
});

test("a name and comments come through save, open, link and reload, and markup in them stays text", async ({
  page,
}) => {
  const caption = { Name: "<i>Row</i> 1", Author: "&amp; Я", Comments: "<img src=x onerror=alert(1)>\n\n  and more" };
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const isKept = async () => {
    await inTab(page, "File");
    for (const [label, text] of Object.entries(caption)) await expect(field(label)).toHaveValue(text);
    await expect(page.getByTestId("name")).toHaveText(caption.Name);
  };
  await drag(page, [1, 1], [3, 1]);
  await inTab(page, "File");
  for (const [label, text] of Object.entries(caption)) await field(label).pressSequentially(text);
  await isKept();
  const file = await save(page, "RLE");
  expect(file.name).toBe("i-Row-i-1.rle");
  await press(page, "Clear");
  await expect(field("Name")).toHaveValue("");
  await opened(page, file.content);
  await isKept();
  const link = await share(page);
  await press(page, "Clear");
  await page.goto(link);
  await isKept();
  await expect(page).not.toHaveURL(/#/);
  await page.reload();
  await isKept();
});

test("a file's viewer commands are obeyed, kept and shown among its comments", async ({ page }) => {
  await opened(page, `#C A gun [[ AUTOSTART GPS 60 ZOOM 5 STOP 40 THEME 6 ]]\n${GUN}`);
  await expect(generation(page)).toHaveText("40");
  await expect(button(page, "Start")).toBeVisible();
  await expect(page.locator(".life-board g").first()).toHaveAttribute("transform", /scale\(5\)/);
  await inTab(page, "File");
  await expect(page.getByLabel("Comments")).toHaveValue("A gun [[ AUTOSTART GPS 60 ZOOM 5 STOP 40 THEME 6 ]]");
  await press(page, "Copy RLE");
  await expect(message(page)).toHaveText("Copied as RLE.");
  expect(await clipboard(page)).toContain("THEME 6");
});

test("an example of a rule runs, and carries no command that would run it again", async ({ page }) => {
  await inTab(page, "World", "All rules", /^WireWorld/, "Pause");
  await inTab(page, "File", "Copy RLE");
  await expect(message(page)).toHaveText("Copied as RLE.");
  expect(await clipboard(page)).not.toContain("[[");
});

test("an apgcode is copied and pasted", async ({ page }) => {
  await click(page, [1, 1], [2, 1], [1, 2], [2, 2]);
  await inTab(page, "File", "Copy apgcode");
  await expect(message(page)).toHaveText("The apgcode is copied.");
  expect(await clipboard(page)).toBe("xs4_33");
  await paste(page, "xp15_4r4z4r4");
  await expect(population(page)).toHaveText("12");
});

/** Has the browser decode a picture of cells 24 pixels wide, and gives the live cells of each frame. */
const decode = (page: Page, type: string, content: Buffer): Promise<string[]> =>
  page.evaluate(
    async ({ type, bytes }) => {
      const decoder = new ImageDecoder({ type, data: new Uint8Array(bytes) });
      await decoder.tracks.ready;
      await decoder.completed;
      const frames = [];
      for (let frameIndex = 0; frameIndex < (decoder.tracks.selectedTrack?.frameCount ?? 0); frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const canvas = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
        canvas?.drawImage(image, 0, 0);
        const alive = [];
        for (let y = 0; y < image.displayHeight / 24; y++) {
          for (let x = 0; x < image.displayWidth / 24; x++) {
            if ((canvas?.getImageData(x * 24 + 12, y * 24 + 12, 1, 1).data[0] ?? 255) < 100) alive.push(`${x},${y}`);
          }
        }
        frames.push(alive.join(" "));
      }
      return frames;
    },
    { type, bytes: [...content] },
  );

test("the saved PNG holds the pattern, and the GIF one period of it", async ({ page }) => {
  await opened(page, "#N Blinker\n3o!");
  const [png, gif] = [await save(page, "PNG picture"), await save(page, "GIF of a period")];
  expect([png.name, gif.name]).toEqual(["Blinker.png", "Blinker.gif"]);
  expect(await decode(page, "image/png", png.content)).toEqual(["1,1 2,1 3,1"]);
  expect(await decode(page, "image/gif", gif.content)).toEqual(["1,2 2,2 3,2", "2,1 2,2 2,3"]);
  await opened(page, "b2o$2o$bo!");
  await press(page, "Save");
  await expect(message(page)).toContainText("does not repeat");
});

test("My patterns keeps a board over a reload, to open, rename and delete", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await drag(page, [1, 1], [3, 1]);
  await inTab(page, "File", "My patterns");
  await dialog.getByLabel("Name", { exact: true }).fill("Row");
  await keepBoard(page);
  await press(page, "Keep this board", "Close", "Clear");
  await page.reload();
  await inTab(page, "File", "My patterns");
  expect((await bounds(dialog.locator(".thumbnail path"))).width).toBeGreaterThan(20);
  await dialog.getByLabel("Rename").fill("Blinker");
  await keys(page, "Enter");
  await expect(dialog.getByRole("status")).toHaveText("Renamed.");
  await press(page, "Delete");
  await expect(dialog.getByRole("button", { name: "Open" })).toHaveCount(0);
  await press(page, "Undo Delete");
  await dialog.getByRole("button", { name: "Open" }).click();
  await expect(page.getByTestId("name")).toHaveText("Blinker");
  await expect.poll(() => drawn(page)).toBe("1,1 2,1 3,1");
});

test("each pattern that is deleted can be brought back", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await press(page, "Random");
  await inTab(page, "File", "My patterns");
  for (const [index, name] of ["a", "b"].entries()) {
    await dialog.getByLabel("Name", { exact: true }).fill(name);
    await press(page, "Keep this board");
    await expect(button(page, "Delete")).toHaveCount(index + 1);
  }
  for (const deleted of [1, 2]) {
    await button(page, "Delete").last().press("Enter");
    await expect(button(page, "Restore")).toHaveCount(deleted);
    // The focus moves a frame later, and would take the next Enter.
    await expect(button(page, "Undo Delete")).toBeFocused();
  }
  await press(page, "Undo Delete");
  await expect(dialog.getByRole("status")).toHaveText("Restored.");
  await page.reload();
  await inTab(page, "File", "My patterns", "Restore");
  await expect(dialog.getByRole("button", { name: "Open" })).toHaveCount(2);
});

test("the board that a link replaced can be had after a reload", async ({ page }) => {
  await click(page, [1, 1]);
  await open(page, `life/${sample("link.txt")}`);
  await expect(population(page)).toHaveText("5");
  await page.reload();
  await inTab(page, "File", "My patterns");
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await expect.poll(() => drawn(page)).toBe("1,1");
});

test("counts are shown in groups, and read only where they can mean one thing", async ({ page }) => {
  await opened(page, "3o!");
  await goTo(page, "1 500 000");
  await expect(generation(page)).toHaveText("1,500,000");
  await goTo(page, "1,5");
  await expect(message(page)).toContainText("Enter a whole number");
  await expect(generation(page)).toHaveText("1,500,000");
});
