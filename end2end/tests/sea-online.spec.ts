import type { Page } from "@playwright/test";
import {
  atBattle,
  fightToTheEnd,
  fire,
  type Player,
  placeAs,
  players,
  presence,
  sendLink,
  shooter,
  standing,
  test,
} from "../support/friends.ts";
import { layoutFaults } from "../support/layout.ts";
import { decks, headline, inked, stamp } from "../support/sea.ts";
import { button, expect, goByHeader, message, notice, press, stored } from "../support/test.ts";

const sorted = (cells: number[]) => cells.toSorted((a, b) => a - b);

/** Each page shows exactly the shots that each player fired, and has checked the other's answers. */
async function expectTheSameBattle([host, guest]: [Player, Player]): Promise<void> {
  for (const [one, other] of [
    [host, guest],
    [guest, host],
  ] as const) {
    await expect(stamp(one.page)).toContainText(`Verified: ${other.name} answered every shot truly.`);
    expect(await inked(one.page, "enemy", "hit", "miss")).toEqual(sorted(one.fired));
    expect(await inked(one.page, "own", "hit", "miss")).toEqual(sorted(other.fired));
    expect(await decks(one.page, "enemy")).toEqual(await decks(other.page));
  }
}

const rematch = (page: Page) => press(page, /rematch$/i, "At random", "Start");

test.describe("online @relay", () => {
  test("two browsers fight to the end with their fleets hidden, review it, and have a rematch @base", async ({
    visitor,
    onlineSea,
  }) => {
    const both = await atBattle(visitor, onlineSea);
    const [{ page: host }, { page: guest }] = both;
    await expect(presence(host)).toHaveText("Guest is here.");
    await expect(presence(guest)).toHaveText("Host is here.");
    const winner = (await shooter(both))?.page ?? host;
    const loser = winner === host ? guest : host;
    await expect(winner).toHaveTitle("Your shot! · Kletka");
    await expect(loser).toHaveTitle("Your friend's shot · Kletka");
    for (let shots = 0; shots < 6; shots++) await fire((await shooter(both)) ?? both[0]);
    for (const { page } of both) {
      const fleets = (await stored(page, "kletka.sea"))?.match(/[#.]{100}/g) ?? [];
      expect(fleets.map((fleet) => [...fleet.matchAll(/#/g)].map(({ index }) => index))).toEqual([await decks(page)]);
      await expect(page.locator(".enemy :is(.ship, [aria-label*=deck])")).toHaveCount(0);
    }
    await fightToTheEnd(both);
    await expectTheSameBattle(both);
    await expect(headline(winner)).toHaveText("You win!");
    await expect(winner).toHaveTitle("Battleship · Kletka");
    await press(loser, "Review", "The other side");
    await expect(loser.getByTestId("summary")).toContainText("Skill");
    await press(loser, "Done");

    await rematch(winner);
    await expect(stamp(loser)).toContainText("wants a rematch.");
    await rematch(loser);
    const again = await players(host, guest);
    const starter = (await shooter(again)) ?? again[0];
    expect(starter.page).toBe(winner);
    await fire(starter);
    await press(loser, "Resign", "Strike the flag");
    await expectTheSameBattle(again);
    await expect(stamp(loser)).toContainText("Series: You 0 : 2");
  });

  test("reloads, cut lines and a restarted broker gain and lose no shot, from the invitation to the last deck", async ({
    visitor,
    onlineSea,
    network,
  }) => {
    const host = await visitor("Host", onlineSea);
    const invitation = await sendLink(host, "A friend online", "Host");
    await host.reload();
    await network.restartBroker();
    const guest = await visitor("Guest", invitation);
    await expect(headline(guest)).toHaveText("Place your fleet");
    await guest.reload();
    await placeAs(guest, "Guest");
    await Promise.all([network.restartBroker(), guest.reload()]);
    const both = await players(host, guest);

    const cutDuring = async (cutOff: Player, player: Player, more?: () => Promise<unknown>) => {
      network.cut(cutOff.name);
      await fire(player, async () => {
        await expect(message(player.page)).toContainText("Waiting for the answer.");
        await more?.();
        network.mend(cutOff.name);
      });
    };
    const mishaps: ((player: Player, other: Player) => Promise<unknown>)[] = [
      (player) => fire(player, () => player.page.reload()),
      (player, other) => fire(player, () => other.page.reload()),
      (player) => fire(player, () => network.restartBroker()),
      (player) => cutDuring(player, player),
      (player, other) => cutDuring(other, player),
      (player) => cutDuring(player, player, () => player.page.reload()),
      (player, other) => cutDuring(other, player, () => network.restartBroker()),
    ];
    for (const mishap of mishaps) {
      const player = (await shooter(both)) ?? both[0];
      await mishap(player, both[0] === player ? both[1] : both[0]);
    }
    for (let player = await shooter(both); player; player = await shooter(both)) {
      await (player.plan.length === 1 ? cutDuring(player, player, () => host.reload()) : fire(player));
    }
    await Promise.all([network.restartBroker(), host.reload(), guest.reload()]);
    await expectTheSameBattle(both);
  });

  test("a line that has died in silence is replaced", async ({ visitor, onlineSea, network }) => {
    const both = await atBattle(visitor, onlineSea);
    const player = (await shooter(both)) ?? both[0];
    network.freeze(player.name);
    await fire(player);
    for (const { page } of both) await expect(presence(page)).toContainText("is here.");
  });

  test("the page says when the friend is away or the relay is, and leaving it ends the connection", async ({
    visitor,
    onlineSea,
    network,
  }) => {
    const [{ page: host }, { page: guest }] = await atBattle(visitor, onlineSea);
    network.cut("Guest");
    await expect(presence(host)).toHaveText("Guest is away.");
    await expect(presence(guest)).toHaveText("No connection. Trying again…");
    network.mend("Guest");
    await expect(presence(host)).toHaveText("Guest is here.");
    await guest.context().setOffline(true);
    await expect(presence(guest)).not.toContainText("is here");
    await guest.context().setOffline(false);
    await expect(presence(guest)).toHaveText("Host is here.");
    await expect(presence(host)).toHaveText("Guest is here.");
    await goByHeader(guest, "Life");
    await expect(presence(host)).toHaveText("Guest is away.");
    await expect(guest).toHaveTitle("Life · Kletka");
    expect(network.socketsOf("Guest")).toEqual([]);
  });

  test("a guest finds the invitation while the host is away, and the battle begins when the host is back", async ({
    visitor,
    onlineSea,
    network,
  }) => {
    const host = await visitor("Host", onlineSea);
    await press(host, "A friend online", "At random", "Announced");
    await host.getByLabel("Your name").fill("Host");
    await press(host, "Start");
    const guest = await visitor("Guest", await host.getByTestId("link").inputValue());
    await expect(presence(guest)).toHaveText("Host is here.");
    network.cut("Host");
    await guest.reload();
    await press(guest, "At random");
    await expect(guest.locator(".quay")).toContainText("Sinkings are announced.");
    await press(guest, "Start");
    await expect(standing(guest)).toContainText("The battle begins when Host is ready too");
    network.mend("Host");
    await expect(headline(guest)).toHaveText("To battle!");
  });

  test("a third person is told that the seat is taken, and a host that the invitation is their own", async ({
    visitor,
    onlineSea,
  }) => {
    const host = await visitor("Host", onlineSea);
    const invitation = await sendLink(host, "A friend online", "Host");
    await host.goto(invitation);
    await expect(host.getByRole("dialog")).toContainText("This is your own link.");
    await press(host, "Close");
    const guest = await visitor("Guest", invitation);
    await placeAs(guest, "Guest");
    const both = await players(host, guest);
    const third = await visitor("Third", invitation);
    await expect(standing(third)).toHaveText("The seat is taken: somebody else accepted this invitation first.");
    await press(third, "Leave");
    await fire((await shooter(both)) ?? both[0]);
  });

  test("a resignation counts once the fleet is revealed, and reaches the friend with the leaving after a cut line", async ({
    visitor,
    onlineSea,
    network,
  }) => {
    const both = await atBattle(visitor, onlineSea);
    const [{ page: host }, { page: guest }] = both;
    await fire((await shooter(both)) ?? both[0]);
    network.cut("Guest");
    await press(host, "Resign", "Strike the flag");
    await expect(stamp(host)).toContainText("Unverified: Guest has not revealed their fleet.");
    await expect(stamp(host)).toContainText("Series: You 0 : 0 Guest");
    await expect(button(host, "Rematch")).toBeDisabled();
    network.mend("Guest");
    await expect(message(guest)).toHaveText("Host resigned.");
    await expect(stamp(host)).toContainText("Verified");
    await expect(stamp(host)).toContainText("Series: You 0 : 1 Guest");

    await rematch(host);
    await rematch(guest);
    const again = await players(host, guest);
    await fire((await shooter(again)) ?? again[0]);
    network.cut("Guest");
    await press(guest, "Resign", "Strike the flag", "Leave", "End the game");
    await guest.reload();
    await expect(message(guest)).toContainText("Your friend will be told that you left");
    network.mend("Guest");
    await expect(stamp(host)).toContainText(/You win!.*1 : 1.*Verified.*Guest has left the game/s);
    await expect(message(guest)).toHaveText("");
    await expect.poll(() => network.socketsOf("Guest")).toEqual([]);
  });

  test("a wish for a rematch shows at once, and so does a reaction unless it is muted", async ({
    visitor,
    onlineSea,
  }) => {
    const both = await atBattle(visitor, onlineSea);
    const [{ page: host }, { page: guest }] = both;
    await press(host, "Send a reaction");
    await expect(host.locator(".reactions .button:has(svg)")).toHaveCount(6);
    await expect(host.getByRole("textbox")).toHaveCount(0);
    await press(host, "Ahoy!");
    await expect(guest.getByTestId("reaction")).toHaveText("Host: Ahoy!");
    await expect(guest.getByTestId("reaction")).toHaveText("");

    await press(guest, "Send a reaction");
    await guest.getByLabel("Mute").check();
    await press(guest, "Close");
    await fire((await shooter(both)) ?? both[0]);
    await press(host, "Send a reaction", "Ouch!", "Resign", "Strike the flag");
    await expect(stamp(guest)).toContainText("Verified");
    expect(await guest.getByTestId("reaction").innerText()).toBe("");

    await press(host, "Rematch");
    await expect(presence(guest)).toHaveText("Host wants a rematch.");
    await expect(host.locator(".about")).toContainText("You have asked Guest for a rematch.");
    await press(guest, "Accept the rematch");
    await expect(host.locator(".about")).toContainText("Guest wants the rematch too.");
  });

  test("a second tab of one player follows the battle, and can take it over", async ({ visitor, onlineSea }) => {
    const both = await atBattle(visitor, onlineSea);
    const [host] = both;
    const second = await host.page.context().newPage();
    await second.goto(onlineSea);
    for (let shots = 0; shots < 8; shots++) await fire((await shooter(both)) ?? host);
    await expect.poll(() => inked(second, "enemy", "hit", "miss")).toEqual(sorted(host.fired));
    await host.page.close();
    host.page = second;
    await second.evaluate(() => dispatchEvent(new Event("focus")));
    await fightToTheEnd(both);
    await expectTheSameBattle(both);
    await expect(notice(second)).toHaveCount(0);
  });
});

test("nothing connects until a player asks, and a seed fixes no secret", async ({ visitor, onlineSea, network }) => {
  const [one, other] = [await visitor("One", `${onlineSea}?seed=1`), await visitor("Other", `${onlineSea}?seed=1`)];
  await press(one, "A friend online", "At random", "The computer", "Start", "Resign", "Put it aside");
  expect(network.bytes.sent + network.socketsOf().length).toBe(0);
  await one.reload();
  expect(await sendLink(one, "A friend online", "Host")).not.toBe(await sendLink(other, "A friend online", "Host"));
  expect(await decks(one)).toEqual(await decks(other));
});

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 390, height: 664 },
  { width: 375, height: 553 },
  { width: 844, height: 340 },
  { width: 667, height: 331 },
]) {
  const size = `${viewport.width}×${viewport.height}`;
  test(`nothing is cut off, covered or squeezed online at ${size}`, async ({ visitor, onlineSea }) => {
    const isPhone = viewport.width < 1000;
    const options = { viewport, hasTouch: isPhone, isMobile: isPhone, reducedMotion: "reduce" } as const;
    const look = async (page: Page, screen: string) => {
      for (const [lang, change] of [
        ["ru", /Русский/],
        ["en", /English/],
      ] as const) {
        await press(page, change);
        expect.soft(await layoutFaults(page), `${screen} in ${lang}`).toEqual([]);
        const path = `${process.env.SCREENSHOTS}/${size} ${lang} online ${screen}.png`;
        if (process.env.SCREENSHOTS) await page.screenshot({ path });
      }
    };
    const host = await visitor("Host", onlineSea, options);
    const invitation = await sendLink(host, "A friend online", "The north wind");
    await look(host, "inviting");
    const guest = await visitor("Guest", invitation, options);
    await expect(presence(guest)).toContainText("is here");
    await look(guest, "invited");
    await press(guest, "At random");
    await look(guest, "placed");
    await press(guest, "Start");
    const both = await players(host, guest);
    for (let shots = 0; shots < 5; shots++) await fire((await shooter(both)) ?? both[0]);
    await expect(guest.getByTestId("note").getByRole("button", { name: "Yes" })).toBeVisible();
    await look(guest, "fighting");
    await press(guest, "Send a reaction");
    expect.soft(await layoutFaults(guest), "reactions").toEqual([]);
    await press(guest, "Good shot!");
    await look(host, "reaction");
    await press(host, "Resign", "Strike the flag");
    await expect(stamp(host)).toContainText("Verified");
    await rematch(host);
    await look(host, "waiting");
    await look(guest, "over");
  });
}
