import {
  Bell,
  CircleAlert,
  GitCompareArrows,
  History,
  Inbox,
  LayoutDashboard,
  type LucideIcon,
  ScrollText,
  Settings,
  Zap,
} from "lucide-react";

interface Section {
  name: string;
  path: string;
  icon: LucideIcon;
  /** Pressed after `g`. */
  key: string;
  /** Another path that belongs under it. */
  also?: string;
  startsGroup?: true;
}

export const SECTIONS: Section[] = [
  { name: "Overview", path: "/", icon: LayoutDashboard, key: "o" },
  { name: "Events", path: "/events", icon: Zap, key: "e" },
  { name: "Deliveries", path: "/deliveries", icon: Inbox, key: "l" },
  { name: "Failures", path: "/failures", icon: CircleAlert, key: "f", startsGroup: true },
  { name: "Drift", path: "/drift", icon: GitCompareArrows, key: "d" },
  { name: "Runs", path: "/runs", icon: History, key: "r", also: "/replays" },
  { name: "Alerts", path: "/alerts", icon: Bell, key: "a" },
  { name: "Audit log", path: "/audit", icon: ScrollText, key: "u", startsGroup: true },
  { name: "Settings", path: "/settings", icon: Settings, key: "s" },
];
