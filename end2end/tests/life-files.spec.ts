import { gzipSync } from "node:zlib";
import {
  blockField,
  click,
  drawn,
  fillAtRandom,
  GUN,
  generation,
  goTo,
  inTab,
  newGrid,
  openFile,
  paste,
  population,
  save,
  share,
} from "../support/life.ts";
import {
  button,
  expect,
  holdBack,
  inDatabase,
  keys,
  layoutDone,
  message,
  open,
  press,
  sample,
  stopTime,
  test,
} from "../support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => open(page, "life/"));

test("the worker is not loaded until it is needed @base", async ({ page }) => {
  await press(page, "Random", "Step");
  expect(page.workers()).toEqual([]);
  await openFile(page, gzipSync(`#N Gun\nx = 36, y = 9\n${GUN}`));
  await expect(message(page)).toHaveText("Opened “Gun”.");
  await inTab(page, "World");
  await expect(button(page, "Endless")).toHaveAttribute("aria-pressed", "true");
  await goTo(page, "2^40");
  await expect(generation(page)).toHaveText("1,099,511,627,776");
  await expect(population(page)).toHaveText("183,251,938,004");
  await page.getByRole("link", { name: "Kletka" }).click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a paste and a drop open a pattern, as a step that can be undone", async ({ page }) => {
  await page.evaluate(() => navigator.clipboard.writeText("\u00a0\u00a0.O.\r\n..O\r\nOOO"));
  await keys(page, "Control+v");
  await expect(population(page)).toHaveText("5");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["#Life 1.06\n0 0\n1 1\n"], "pair.rle"));
    return data;
  });
  await page.getByTestId("board").dispatchEvent("drop", { dataTransfer });
  await expect(population(page)).toHaveText("2");
  await keys(page, "Control+z");
  await expect(population(page)).toHaveText("5");
});

test("a file that cannot be read names the cause and leaves the board", async ({ page }) => {
  await click(page, [1, 1]);
  await openFile(page, "x = 3, y = 1\no?o!");
  await expect(message(page)).toHaveText("Cannot open it, line 2: “?” does not belong in a pattern.");
  await openFile(page, "x = 1, y = 1, rule = B3/S23:T3000000000,9\no!");
  await expect(message(page)).toContainText("the grid :T3000000000,9 is too large");
  await openFile(page, gzipSync(Buffer.alloc(65 << 20, "b")));
  await expect(message(page)).toContainText("larger than 64 MB");
  await expect(population(page)).toHaveText("1");
});

test("a pattern's name is shown as text", async ({ page }) => {
  await openFile(page, "#N <img src=x onerror=alert(1)>\n3o!");
  await expect(message(page)).toHaveText("Opened “<img src=x onerror=alert(1)>”.");
});

test("each format that is saved opens again as it was", async ({ page }) => {
  await inTab(page, "World", "Random", "Wrap-around");
  const cells = await drawn(page);
  for (const [format, name] of [
    ["RLE", "life.rle"],
    ["Plaintext", "life.cells"],
    ["Macrocell", "life.mc"],
  ] as const) {
    const file = await save(page, format);
    expect(file.name).toBe(name);
    await inTab(page, "World", "Clear", "Walls");
    await openFile(page, file.content, file.name);
    await expect(button(page, "Wrap-around")).toHaveAttribute("aria-pressed", "true");
    await expect.poll(() => drawn(page)).toBe(cells);
  }
});

test("the file format is still chosen when More is opened again", async ({ page }) => {
  await inTab(page, "File", "Random");
  await page.getByLabel("File format").selectOption({ label: "Macrocell" });
  await press(page, "More", "More");
  await expect(page.getByLabel("File format").locator(":checked")).toHaveText("Macrocell");
  await press(page, "Save");
  await expect(message(page)).toHaveText("Downloading life.mc.");
});

test("a download's address stays good while the browser may be asking about it, and is then let go", async ({
  page,
}) => {
  await stopTime(page);
  await open(page, "life/");
  const revoked = await page.evaluateHandle(() => {
    const addresses: string[] = [];
    URL.revokeObjectURL = (address) => void addresses.push(address);
    return addresses;
  });
  await press(page, "Random");
  await save(page, "RLE");
  await expect(message(page)).toContainText("Downloading");
  await page.clock.runFor(60_000);
  expect(await revoked.jsonValue()).toEqual([]);
  await page.clock.runFor(300_000);
  expect(await revoked.jsonValue()).toHaveLength(1);
});

test("a shared link is imported once, can be undone, and clears its fragment @base", async ({ page }) => {
  await openFile(page, "x = 3, y = 1, rule = B36/S23:T9,7\n3o!");
  await expect(population(page)).toHaveText("3");
  const link = await share(page);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await press(page, "Clear");
  await newGrid(page, 5, 5);
  await click(page, [0, 0]);
  await open(page, "");
  await page.goto(link);
  await expect(population(page)).toHaveText("3");
  await expect(page.locator(".dead")).toHaveAttribute("d", "M0 0h9v7h-9z");
  await expect(page).not.toHaveURL(/#/);
  await keys(page, "Control+z");
  await expect(population(page)).toHaveText("1");
  await page.evaluate((cut) => location.assign(cut), link.slice(link.indexOf("#"), -8).replace("#", `${page.url()}#`));
  await expect(message(page)).toContainText("the link is damaged or cut short");
});

test("a macrocell of over 100 million cells opens, zooms and is stored", async ({ page }) => {
  await openFile(page, blockField(16));
  await expect(population(page)).toHaveText("268,435,456");
  await expect(page.locator(".life-board canvas")).toBeVisible();
  await keys(page, ...Array(17).fill("Equal"));
  await expect.poll(async () => (await drawn(page)).length).toBeGreaterThan(100);
  await page.reload();
  await expect(population(page)).toHaveText("268,435,456");
});

test("a jump paints the canvas once, when it lands", async ({ page }) => {
  await newGrid(page, 512, 512);
  await fillAtRandom(page);
  await layoutDone(page);
  const paints = await page.locator(".life-board canvas").evaluateHandle((canvas: HTMLCanvasElement) => {
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const tally = { count: 0 };
    context.putImageData = () => void tally.count++;
    return tally;
  });
  await goTo(page, "1000");
  await expect(generation(page)).toHaveText("1000");
  await layoutDone(page);
  expect(await paints.jsonValue()).toEqual({ count: 1 });
});

test("a long jump shows progress, and Cancel keeps the pattern", async ({ page }) => {
  await newGrid(page, 2048, 2048);
  const before = await fillAtRandom(page);
  await goTo(page, "1e12");
  await expect(page.locator(".leaping")).toContainText(/[1-9][\d,]* made/);
  await press(page, "Cancel");
  await expect(page.locator(".leaping")).toHaveCount(0);
  await expect(population(page)).toHaveText(before);
  await goTo(page, "2^61");
  await expect(message(page)).toHaveText("Enter a generation from 0 to 2^60.");
});

test("a slow GIF shows progress, holds up no Save, Share or paste, and can be cancelled", async ({ page }) => {
  await newGrid(page, 2048, 2048);
  await inTab(page, "File", "Random");
  await page.getByLabel("File format").selectOption({ label: "GIF of a period" });
  await press(page, "Save");
  const job = page.getByRole("group", { name: "Saving GIF" });
  await expect(job.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);

  await paste(page, "3o!");
  await expect(population(page)).toHaveText("3");
  expect((await save(page, "RLE")).content.toString()).toContain("3o!");
  await share(page);

  const workers = page.workers().length;
  await job.getByRole("button", { name: "Cancel" }).click();
  await expect(message(page)).toHaveText("Cancelled.");
  await expect(job).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(workers - 1);
});

test("a file that is slow to open can be cancelled, and gives way to one that is opened after it", async ({ page }) => {
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = function () {
      return this.size > 50 ? new Promise(() => {}) : arrayBuffer.call(this);
    };
  });
  const job = page.getByRole("group", { name: "Opening" });
  await openFile(page, GUN);
  await job.getByRole("button", { name: "Cancel" }).click();
  await expect(message(page)).toHaveText("Cancelled.");
  await openFile(page, GUN);
  await expect(job).toBeVisible();
  await openFile(page, "3o!");
  await expect(population(page)).toHaveText("3");
  await expect(job).toHaveCount(0);
});

test("a showpiece jumps to its far generation", async ({ page }) => {
  await press(page, "Figures", /^Five by five/, "Jump there");
  await expect(population(page)).toHaveText("128,102,389,400,760,889");
  await press(page, "Step");
  await expect(message(page)).toContainText("counted only up to 2^60");
});

test("a large board and the start of its run survive a reload that comes at once", async ({ page }) => {
  await newGrid(page, 3000, 3000);
  const start = await fillAtRandom(page);
  await page.reload();
  await expect(population(page)).toHaveText(start);
  await press(page, "Step");
  await expect.poll(() => inDatabase(page, "kletka.life")).toContain('"generation":"1"');
  await page.reload();
  await press(page, "Reset");
  await expect(population(page)).toHaveText(start);
});

test("a worker that cannot be loaded leaves the board and says so", async ({ page, context }) => {
  await context.route("**/worker_bg.wasm", (route) => route.abort());
  await press(page, "Random");
  await goTo(page, "1e6");
  await expect(message(page)).toContainText("The engine could not be loaded");
  await expect(generation(page)).toHaveText("0");
});

test("a pasted word leaves the board", async ({ page }) => {
  for (const [index, word] of ["bob", "...", "!important"].entries()) {
    await click(page, [index, 7]);
    await paste(page, word);
    await expect(message(page)).toHaveText("Cannot open it: there is no pattern in it.");
  }
  await expect.poll(() => drawn(page)).toBe("0,7 1,7 2,7");
});

test("a pattern that is pasted into the hand offers its own rule", async ({ page }) => {
  await inTab(page, "World", "Select");
  await paste(page, "x = 3, y = 1, rule = B36/S23\n3o!");
  await expect(message(page)).toHaveText("Its rule is B36/S23, unlike the board's.");
  await press(page, "Use it");
  await click(page, [5, 5]);
  await expect(population(page)).toHaveText("3");
  await expect(page.getByLabel("Rule", { exact: true })).toHaveValue("B36/S23");
});

test("a link stays in the address until the worker has loaded and opened it", async ({ page, context }) => {
  await context.route("**/worker_bg.wasm", (route) => route.abort());
  await open(page, `life/${sample("link.txt")}`);
  await expect(message(page)).toContainText("The engine could not be loaded");
  await context.unrouteAll();
  await page.reload();
  await expect(population(page)).toHaveText("5");
});

test("a file that is still opening outlasts a jump", async ({ page }) => {
  const release = await holdBack(page, "**/worker_bg.wasm");
  await openFile(page, `#N Gun\n${GUN}`);
  await expect(message(page)).toHaveText("Working…");
  await goTo(page, "1e6");
  await press(page, "Step");
  release();
  await expect(message(page)).toHaveText("Opened “Gun”.");
});

test("a file that a battle has overtaken is not said to be open", async ({ page }) => {
  const release = await holdBack(page, "**/worker_bg.wasm");
  await openFile(page, GUN);
  await expect(message(page)).toHaveText("Working…");
  await press(page, "Battle");
  release();
  await expect(message(page)).toContainText("Go back to classic to open a pattern.");
});

test("Save says what Golly would misread, and which format serves", async ({ page }) => {
  await openFile(page, "#CXRLE Pos=5000000000,0\nx = 3, y = 1, rule = B3/S23\n3o3000000000bo!");
  await expect(population(page)).toHaveText("4");
  await inTab(page, "File", "Save");
  await expect(message(page)).toContainText("Golly misplaces cells so far out in RLE: give it Macrocell.");
  await page.getByLabel("File format").selectOption({ label: "Macrocell" });
  await press(page, "Save");
  await expect(message(page)).toHaveText("Downloading pattern.mc.");
});

test("Copy claims the clipboard only if that has taken the text", async ({ page }) => {
  await click(page, [1, 1]);
  await keys(page, "Control+a");
  await inTab(page, "Edit", "Copy");
  await expect(message(page)).toHaveText("Copied as RLE.");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await press(page, "Copy");
  await expect(message(page)).toContainText("keeps its clipboard closed");
});

test("the first Share copies where the clipboard is open only during the click", async ({ page }) => {
  await page.evaluate(() => {
    const { clipboard } = navigator;
    for (const name of ["write", "writeText"] as const) {
      const allowed = clipboard[name].bind(clipboard) as (content: unknown) => Promise<void>;
      clipboard[name] = (content: unknown) =>
        window.event?.type === "click" ? allowed(content) : Promise.reject(new DOMException("", "NotAllowedError"));
    }
  });
  await press(page, "Random");
  await share(page);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("#p=1.");
});

test("a link that replaces a drawing offers it back", async ({ page }) => {
  await click(page, [1, 1]);
  await open(page, `life/${sample("link.txt")}`);
  await press(page, "Bring mine back");
  await expect.poll(() => drawn(page)).toBe("1,1");
});
