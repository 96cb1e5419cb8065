import type { ReactNode } from "react";
import { SelectField, TextField } from "@/app/_ui/fields.tsx";
import { shown } from "@/app/_ui/href.ts";
import { distinct } from "@/lib/core/collections.ts";
import { sentenceCase } from "@/lib/core/text/words.ts";
import { OWN_ACCOUNT } from "@/lib/inspect/lists/event-filter.ts";
import type { Params } from "@/lib/inspect/views/params.ts";
import { EVENT_STATES } from "@/lib/pipeline/ledger/settle.ts";
import { FilterForm } from "./filter-form.tsx";
import { TimeFields } from "./time-filter.tsx";

interface Props {
  path: string;
  params: Params;
  /** The parameter that the page's tabs set. */
  tab: string;
  choices: { types: string[]; accounts: string[] };
}

export function TypeField({ params, types }: { params: Params; types: string[] }): ReactNode {
  return (
    <>
      <TextField
        label="Event type"
        name="type"
        list="types"
        defaultValue={shown(params, "type")}
        placeholder="invoice.*"
        className="min-w-44 flex-[1.5]"
      />
      <datalist id="types">
        {types.map((type) => (
          <option key={type} value={type} />
        ))}
      </datalist>
    </>
  );
}

export function EventFilters({ path, params, tab, choices }: Props): ReactNode {
  const accounts = distinct([...choices.accounts, shown(params, "account")]).filter((id) => id.startsWith("acct_"));
  return (
    <FilterForm path={path} params={params} keep={[tab]}>
      <TypeField params={params} types={choices.types} />
      <TextField
        label="Object, customer or event"
        name="object"
        defaultValue={shown(params, "object")}
        placeholder="Any id"
        className="min-w-40 flex-1"
      />
      {(accounts.length > 0 || params.account) && (
        <SelectField
          label="Account"
          name="account"
          defaultValue={shown(params, "account")}
          className="w-28"
          options={[["", "Any"], [OWN_ACCOUNT, "Our own"], ...accounts.map((id) => [id, id] as const)]}
        />
      )}
      {tab !== "state" && (
        <SelectField
          label="Event's state"
          name="state"
          defaultValue={shown(params, "state")}
          className="w-28"
          options={[["", "Any"], ...EVENT_STATES.map((state) => [state, sentenceCase(state)] as const)]}
        />
      )}
      <SelectField
        label="Source"
        name="source"
        defaultValue={shown(params, "source")}
        className="w-28"
        options={[
          ["", "Any"],
          ["webhook", "Delivered"],
          ["reconcile", "Recovered"],
        ]}
      />
      <TimeFields params={params} />
    </FilterForm>
  );
}
