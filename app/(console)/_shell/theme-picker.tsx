"use client";

import type { ReactNode } from "react";
import { sentenceCase } from "@/lib/core/text/words.ts";

function choose(theme: string): void {
  document.documentElement.dataset.theme = theme;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
  document.cookie = `theme=${theme}; path=/; max-age=31536000; samesite=lax`;
}

export function ThemePicker({ theme }: { theme: string }): ReactNode {
  return (
    <label className="needs-script flex items-center justify-between px-2.5 py-1">
      Theme
      <select defaultValue={theme} onChange={(event) => choose(event.target.value)} className="input h-7 w-24 px-1">
        {["system", "light", "dark"].map((name) => (
          <option key={name} value={name}>
            {sentenceCase(name)}
          </option>
        ))}
      </select>
    </label>
  );
}
