"use client";

import { useEffect } from "react";

/** The first click of a double click can put another button under the pointer. The second must not press it. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof Element && event.target.closest("button"))) return;
  event.preventDefault();
  event.stopPropagation();
}

/** What `command` does, for browsers from before 2026. */
function obeyCommand({ target }: MouseEvent): void {
  const button = target instanceof Element ? target.closest("[commandfor]") : null;
  const dialog = document.getElementById(button?.getAttribute("commandfor") ?? "");
  if (!(dialog instanceof HTMLDialogElement) || "commandForElement" in HTMLButtonElement.prototype) return;
  if (button?.getAttribute("command") === "close") dialog.close();
  else dialog.showModal();
}

/** From a modal dialog's last control, Tab would go on to the browser's own. */
function keepTabInDialog(event: KeyboardEvent): void {
  if (event.key !== "Tab") return;
  const controls = document.querySelectorAll<HTMLElement>(
    "dialog:modal :is(button, a, select, input:not([type=hidden]))",
  );
  const [first, last] = [controls[0], controls[controls.length - 1]];
  if (event.target !== (event.shiftKey ? first : last)) return;
  event.preventDefault();
  (event.shiftKey ? last : first)?.focus();
}

export function ClickGuard(): null {
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    window.addEventListener("click", dropSecondClick, { capture: true, signal });
    document.addEventListener("click", obeyCommand, { signal });
    document.addEventListener("keydown", keepTabInDialog, { signal });
    return () => mounted.abort();
  }, []);
  return null;
}
