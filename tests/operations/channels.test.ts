import { expect, test } from "vitest";
import { readSettings } from "../../lib/core/settings/settings.ts";
import { sendNotices } from "../../lib/operations/alerts/notify.ts";
import { startSystem } from "../support/system.ts";
import { startAlertWebhook, tablesHolding } from "./support.ts";

const KEY = "0123456789abcdef0123456789abcdef";

test("each channel hears of its severities, and PagerDuty resolves the incident that it opened", async () => {
  const [team, archive, urgent, pagerDuty] = await Promise.all([1, 2, 3, 4].map(startAlertWebhook));
  const { db, instance } = await startSystem({
    env: {
      HOOKLEDGER_URL: "https://hookledger.example.com",
      HOOKLEDGER_ALERT_WEBHOOK_URL: `${team.url}?tags=a,b, ${archive.url}`,
      HOOKLEDGER_ALERT_CRITICAL_WEBHOOK_URL: urgent.url,
      HOOKLEDGER_ALERT_PAGERDUTY_KEY: KEY,
      HOOKLEDGER_ALERT_PAGERDUTY_URL: pagerDuty.url,
    },
  });
  const alert = { subject: "", title: "Trouble", detail: "Fix it.", path: "/failures", firedAt: new Date() };
  await db.alert.create({ data: { ...alert, kind: "repairs", severity: "warning" } });
  await db.alert.create({ data: { ...alert, kind: "dead_letters", severity: "critical", subject: "crm" } });
  pagerDuty.status = 429;
  await sendNotices(instance);
  expect([pagerDuty.refused, urgent.messages.length]).toEqual([1, 1]);
  pagerDuty.status = 200;
  await db.alert.updateMany({ data: { resolvedAt: new Date() } });
  await expect.poll(() => sendNotices(instance).then(() => pagerDuty.messages.length)).toBe(2);

  const heard = ({ messages }) => messages.map(({ alert }) => `${alert.status} ${alert.kind}`);
  const all = ["firing repairs", "firing dead_letters", "resolved repairs", "resolved dead_letters"];
  expect([team, archive, urgent].map(heard)).toEqual([all, all, ["firing dead_letters", "resolved dead_letters"]]);
  const incident = { routing_key: KEY, dedup_key: pagerDuty.messages[0].dedup_key };
  expect(incident.dedup_key).toMatch(/^hookledger-/);
  expect(pagerDuty.messages).toEqual([
    {
      ...incident,
      event_action: "trigger",
      payload: {
        summary: "[Hookledger test] Trouble",
        source: "hookledger.example.com",
        severity: "critical",
        timestamp: alert.firedAt.toISOString(),
        class: "dead_letters",
        component: "crm",
        custom_details: { detail: "Fix it." },
      },
      links: [{ href: "https://hookledger.example.com/failures", text: "Open in Hookledger" }],
    },
    { ...incident, event_action: "resolve" },
  ]);
  expect([await tablesHolding(db, KEY), await tablesHolding(db, "private-path")]).toEqual([[], []]);
});

test("a severity is read in any case, and a key of another kind is refused by name", () => {
  expect(readSettings({ HOOKLEDGER_ALERT_PAGERDUTY_SEVERITY: " Warning" }).alerts.pagerDuty.severity).toBe("warning");
  expect(() => readSettings({ HOOKLEDGER_ALERT_PAGERDUTY_KEY: "u+aRestApiKey12345" })).toThrow(
    /PAGERDUTY_KEY: .*integration key/,
  );
});
