// The largest boards are stored in each engine, and go from there to another by Export and Import.

import { patternWithLargeRule } from "../../scripts/lib/large-rule.js";
import { ENGINES, startChromium } from "../support/engines.ts";
import { test } from "../support/test.ts";
import { icon, id, Visit } from "../support/visit.ts";

const ALL = Object.entries({ Chromium: startChromium, ...ENGINES });

/** The drivers have no common way to pick a file, so the input is given one by script. */
async function pick(visit: Visit, text: string): Promise<void> {
  await visit.find("main :has(> input[type=file])");
  await visit.run(`{
    const data = new DataTransfer();
    data.items.add(new File([${JSON.stringify(text)}], "file.txt"));
    Object.assign(document.querySelector("input[type=file]"), { files: data.files })
      .dispatchEvent(new Event("change", { bubbles: true }));
    return null;
  }`);
}

/** Nor have they one to take a download, so the file is read from its link. */
async function exported(visit: Visit): Promise<string> {
  await visit.run(`{
    URL.createObjectURL = (blob) => { window.exported = blob; return "#"; };
    HTMLAnchorElement.prototype.click = () => {};
    return null;
  }`);
  await visit.click(icon("save"));
  await visit.text(id("message")).toContain("Downloading");
  return visit.run("window.exported.text()");
}

async function survivesAHeaderLinkAndAReload(visit: Visit, site: string, population: string): Promise<void> {
  await visit.click(".top a[href*=sea]");
  await visit.find(".sea");
  await visit.click(".top a[href*=life]");
  await visit.text(id("population")).toBe(population);
  await visit.open(`${site}life/?lang=en`);
  await visit.text(id("population")).toBe(population);
}

for (const [index, [name, start]] of ALL.entries()) {
  test(`a soup of 4096×4096 and a rule file of 2 MB are stored in ${name}, and imported into another browser`, async ({
    site,
  }) => {
    if (!start) return test.skip(true, `${name} is not installed`);
    let [soup, backup] = ["", ""];
    const first = new Visit(await start());
    try {
      await first.open(`${site}life/?lang=en`);
      await first.click(icon("more"));
      await pick(first, "x = 0, y = 0, rule = B3/S23:P4096,4096\n!");
      await first.text(id("message")).toContain("Opened");
      await first.click(icon("dice"));
      await first.text(id("population")).toMatch(/^\d,\d{3},\d{3}$/);
      soup = await first.run(`document.querySelector("${id("population")}").textContent`);
      await survivesAHeaderLinkAndAReload(first, site, soup);

      await first.click(icon("more"));
      await pick(first, patternWithLargeRule());
      await first.text(id("population")).toBe("3");
      await survivesAHeaderLinkAndAReload(first, site, "3");
      await first.click(".top .brand");
      backup = await exported(first);
    } finally {
      await first.engine.close();
    }

    const second = new Visit(await (ALL[index + 1]?.[1] ?? startChromium)());
    try {
      await second.open(`${site}?lang=en`);
      await pick(second, backup);
      await second.text(id("message")).toContain("Imported.");
      await second.click(".top a[href*=life]");
      await second.text(id("population")).toBe("3");
      await second.click(icon("step"));
      await second.text(id("population")).toBe("2");
      await second.click(icon("more"));
      await second.click("[role=tab]:last-child");
      await second.scrollTo(icon("shelf"));
      await second.click(icon("shelf"), ".shelf li > .button");
      await second.text(id("population")).toBe(soup);
    } finally {
      await second.engine.close();
    }
  });
}
