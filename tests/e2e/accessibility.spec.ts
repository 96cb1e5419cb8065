import { AxeBuilder } from "@axe-core/playwright";
import { expect, openAs, test } from "./fixtures.ts";

/** Each page as the demo fills it: its address, and a link to follow from there. */
const PAGES = [
  ["/"],
  ["/events?limit=10"],
  ["/events?state=dead", "checkout.session.completed"],
  ["/deliveries?limit=10"],
  ["/search?q=billing@alder-works.example.com"],
  ["/search?q=cus_Unknown123"],
  ["/failures"],
  ["/drift"],
  ["/runs"],
  ["/runs?kind=drift", "Drift scan"],
  ["/replays/new"],
  ["/runs/new?kind=backfill"],
  ["/alerts"],
  ["/audit"],
  ["/settings"],
  ["/settings/users"],
  ["/settings/tokens"],
];

async function seriousViolations(page, only) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await (only ? axe.withRules(only) : axe).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`));
}

async function expectUsable(page) {
  expect(await seriousViolations(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 375, height: 700 });
  expect(await seriousViolations(page, ["color-contrast", "scrollable-region-focusable"]), "dark and narrow").toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  await expect(page.getByText("Test mode")).toBeInViewport();
  for (const link of await page.getByRole("navigation", { name: "Main" }).getByRole("link").all())
    await expect(link).toBeInViewport({ ratio: 1 });
}

for (const [path, link] of PAGES) {
  test(`${link ?? path} passes axe in light and dark, and fits a narrow window`, async ({ page, demo }) => {
    await openAs(page, demo.url + path, demo.cookie);
    if (link)
      await page.goto(
        demo.url + (await page.getByRole("table").getByRole("link", { name: link }).first().getAttribute("href")),
      );
    await expectUsable(page);
  });
}

test("the sign-in page passes axe in light and dark, and fits a narrow window", async ({ page, demo }) => {
  await page.goto(demo.url);
  await expectUsable(page);
});
