import { click } from "../support/life.ts";
import { button, expect, keys, notice, open, press, test } from "../support/test.ts";

const GAMES = { life: "Life", necro: "Necromancer", sea: "Battleship" };

test("the home page's cards lead to the games, each with its own title @base", async ({ page, site }) => {
  await open(page, "");
  for (const [path, name] of Object.entries(GAMES)) {
    await page.locator(".card", { hasText: name }).click();
    await expect(page).toHaveURL(site + path);
    await expect(page).toHaveTitle(`${name} · Kletka`);
    await expect(page.locator("[aria-current=page]")).toHaveText(name);
    await page.getByRole("link", { name: "Kletka" }).click();
  }
  await expect(page).toHaveTitle("Three games played on squares · Kletka");
});

test("every route opens with or without its slash, and has its rules one click away @base", async ({ page }) => {
  for (const [path, name] of Object.entries(GAMES)) {
    for (const slash of ["", "/"]) {
      await open(page, path + slash);
      await expect(page).toHaveTitle(`${name} · Kletka`);
    }
    await press(page, "Rules");
    await expect(page.getByRole("dialog").getByRole("heading", { name: "Keys" })).toBeVisible();
    await keys(page, "Escape");
    await expect(button(page, "Rules")).toBeFocused();
  }
});

test("an unknown path has a way home", async ({ page }) => {
  await open(page, "life/nothing/here");
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(page.locator(".card")).toHaveCount(3);
});

test.describe("in a Russian browser with a dark system", () => {
  test.use({ locale: "ru-RU", colorScheme: "dark" });

  test("language and theme follow the browser until they are chosen", async ({ page }) => {
    const paper = page.locator("body");
    await open(page, "necro/");
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    await expect(page.locator(".choices > .button")).toHaveText(["Начать", "Загрузить", "Правила"]);
    await expect(paper).toHaveCSS("background-color", "rgb(34, 51, 46)");
    await press(page, /English/, "Chalkboard theme");
    await page.reload();
    await expect(button(page, "Start")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(paper).toHaveCSS("background-color", "rgb(251, 246, 233)");
    await open(page, "sea/?lang=ru");
    await expect(page).toHaveTitle("Морской бой · Клетка");
    await expect
      .poll(() => page.evaluate(() => [...document.fonts].map((font) => font.status)))
      .toEqual(["loaded", "loaded"]);
  });
});

test("each action makes a sound until the header mutes it", async ({ page }) => {
  await open(page, "life/");
  const notes = await page.evaluateHandle(() => {
    // A real sound card takes a moment to start, and no note is played until it has.
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
    const [count, start] = [{ played: 0 }, OscillatorNode.prototype.start];
    OscillatorNode.prototype.start = function (when) {
      count.played++;
      start.call(this, when);
    };
    return count;
  });
  await click(page, [1, 1]);
  await press(page, "Sound");
  await click(page, [2, 2]);
  expect(await notes.jsonValue()).toEqual({ played: 2 });
});

test("a seed that is not a number is named", async ({ page }) => {
  await open(page, "life/?seed=abc");
  await expect(notice(page)).toContainText("The seed in the address is ignored");
});

test("the policy allows no inline script and no eval", async ({ page, errors }) => {
  await open(page, "");
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).not.toMatch(/'unsafe-/);
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" })),
  );
  await expect(page).not.toHaveTitle("ran");
  await expect.poll(() => errors.splice(0).join()).toContain("Content Security Policy");
});

test.describe("in place of a blank page", () => {
  for (const file of ["*.wasm", "site-*.js"]) {
    test(`a failed download of ${file} leaves the paper, the header and a message`, async ({ page, errors }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto("./sea/");
      await expect(page.getByText("Kletka could not be loaded")).toBeVisible();
      await expect(page.getByRole("link", { name: "Kletka" })).toBeVisible();
      errors.length = 0;
    });
  }

  test("a browser without WebAssembly is told so", async ({ page, errors }) => {
    await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
    await page.goto("./");
    await expect(page.getByText("Kletka needs WebAssembly")).toBeVisible();
    errors.length = 0;
  });

  test("a panic offers a reload", async ({ page, errors }) => {
    await open(page, "life/?seed=1");
    await page.evaluate(() => {
      Worker.prototype.postMessage = () => {
        throw new Error("refused");
      };
    });
    await press(page, "Share");
    await expect(button(page, "Reload")).toBeVisible();
    expect(errors.splice(0).join()).toContain("panicked");
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });
    test("a browser without JavaScript is told so", async ({ page }) => {
      await page.goto("./necro/");
      await expect(page.locator("noscript p").first()).toBeVisible();
    });
  });
});
