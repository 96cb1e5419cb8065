import type { ReactNode } from "react";
import { LinkedText } from "@/app/_ui/linked-text.tsx";
import { plural } from "@/lib/core/text/words.ts";
import type { FieldChange } from "@/lib/inspect/views/field-changes.ts";

const SHOWN = 3;
const MAX_FIELDS = 100;

function Value({ text }: { text: string | null }): ReactNode {
  return text === null ? <span className="text-soft italic">none</span> : <LinkedText text={text} />;
}

function Change({ path, before, after }: FieldChange): ReactNode {
  return (
    <div className="wrap-anywhere">
      <span className="text-soft">{path}</span> <Value text={before} /> <span className="text-soft">→</span>{" "}
      <span className="font-medium">
        <Value text={after} />
      </span>
    </div>
  );
}

export function FieldChanges({ fields }: { fields: FieldChange[] }): ReactNode {
  const changes = fields.slice(0, MAX_FIELDS).map((field) => <Change key={field.path} {...field} />);
  return (
    <div className="font-mono text-xs leading-5">
      {changes.slice(0, SHOWN)}
      {fields.length > SHOWN && (
        <details>
          <summary className="w-fit py-0.5 font-sans text-soft">{plural(fields.length - SHOWN, "more field")}</summary>
          {changes.slice(SHOWN)}
        </details>
      )}
    </div>
  );
}

/** Two sides of a disagreement, field by field. */
export function SideBySide({ fields, sides }: { fields: FieldChange[]; sides: [string, string] }): ReactNode {
  return (
    <table className="wrap-anywhere w-full table-fixed overflow-hidden rounded-md text-left text-xs outline outline-line">
      <thead className="bg-wash text-soft">
        <tr className="*:px-2.5 *:py-1.5 *:font-medium">
          <th scope="col">Field</th>
          <th scope="col">{sides[0]}</th>
          <th scope="col">{sides[1]}</th>
        </tr>
      </thead>
      <tbody className="font-mono">
        {fields.slice(0, MAX_FIELDS).map(({ path, before, after }) => (
          <tr key={path} className="border-t align-top *:px-2.5 *:py-1.5">
            <td>{path}</td>
            <td className="bg-bad-wash">
              <Value text={before} />
            </td>
            <td className="bg-good-wash">
              <Value text={after} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
