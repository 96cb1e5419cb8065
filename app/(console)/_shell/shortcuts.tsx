"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Dialog } from "@/app/_ui/confirm.tsx";
import { SECTIONS } from "./sections.ts";

const KEYS: [keys: string[], meaning: string][] = [
  [["/"], "Search"],
  [["?"], "This list"],
  ...SECTIONS.map(({ key, name }): [string[], string] => [["g", key], name]),
];

export function Shortcuts(): ReactNode {
  const router = useRouter();
  useEffect(() => {
    let previous = "";
    function onKey(event: KeyboardEvent): void {
      const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
      if (typing || document.querySelector("dialog:modal") || event.ctrlKey || event.metaKey || event.altKey) return;
      const section = previous === "g" && SECTIONS.find(({ key }) => key === event.key);
      previous = event.key;
      if (section) router.push(section.path);
      else if (event.key === "/") document.querySelector<HTMLInputElement>("#search")?.select();
      else if (event.key === "?") document.querySelector<HTMLDialogElement>("#shortcuts")?.showModal();
      else return;
      event.preventDefault();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [router]);

  return (
    <Dialog id="shortcuts" title="Keyboard shortcuts">
      <dl className="divide-y">
        {KEYS.map(([keys, meaning]) => (
          <div key={meaning} className="flex justify-between py-1.5">
            <dt>{meaning}</dt>
            <dd className="flex gap-1">
              {keys.map((key) => (
                <kbd key={key} className="w-5 rounded border border-edge bg-wash text-center text-xs leading-5">
                  {key}
                </kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
