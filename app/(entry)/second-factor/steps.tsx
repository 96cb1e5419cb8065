"use client";

import { type ReactNode, useActionState } from "react";
import { encode } from "uqr";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { CopyButton } from "@/app/_ui/copy-button.tsx";
import { Submit, TextField } from "@/app/_ui/fields.tsx";
import { CodeField } from "../parts.tsx";
import { beginSecondFactorAction, confirmSecondFactorAction } from "./actions.ts";

/** Dark on light in either theme, which is what cameras expect. */
function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label="QR code"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto size-48 rounded-md"
    >
      <rect width={size} height={size} fill="white" />
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}

export function Steps({ next }: { next: string }): ReactNode {
  const [{ value: made, problem }, begin, pending] = useActionState(beginSecondFactorAction, {});
  if (!made) {
    return (
      <form action={begin} className="space-y-4">
        <TextField
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          required
          autoFocus
        />
        <Submit primary disabled={pending} className="h-9 w-full">
          Continue
        </Submit>
        {problem && (
          <p role="alert" className="text-bad">
            {problem}
          </p>
        )}
      </form>
    );
  }
  return (
    <>
      <p className="font-medium">1. Scan this with an authenticator app, or type the key in.</p>
      <QrCode text={made.uri} />
      <output aria-label="Key" className="wrap-anywhere block select-all text-center font-mono text-xs">
        {new URL(made.uri).searchParams.get("secret")}
      </output>
      <div className="flex items-center justify-between gap-3">
        <p className="font-medium">2. Keep these backup codes.</p>
        <CopyButton text={made.backupCodes.join("\n")} label="Copy" small />
      </div>
      <ul
        aria-label="Backup codes"
        className="grid grid-cols-2 gap-1 rounded-md bg-fill p-3 text-center font-mono text-xs"
      >
        {made.backupCodes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <p className="text-soft text-xs">Each signs you in once without the app. They are not shown again.</p>
      <p className="font-medium">3. Enter a code from the app.</p>
      <ActionForm action={confirmSecondFactorAction} values={{ next }} className="space-y-4">
        <CodeField hint="Turning it on signs you out everywhere else." />
        <Submit primary className="h-9 w-full">
          Turn it on
        </Submit>
      </ActionForm>
    </>
  );
}
