import { plural } from "../lib/core/text/words.ts";
import * as deployment from "../lib/pipeline/deployment/restored.ts";
import { reinstate } from "../lib/pipeline/deployment/retire.ts";
import { commandActor } from "./environment.ts";
import { withInstance } from "./with-instance.ts";

export function activate(name?: string): Promise<void> {
  return withInstance(async (instance) => {
    if (name) {
      await reinstate(instance.db, commandActor(), name);
      return console.log(`${name} gets tasks again, for what happens from now on.`);
    }
    const changed = await deployment.activate(instance, commandActor());
    const held = await instance.db.task.count({ where: { state: "held" } });
    console.log(changed ? "The deployment is activated." : "Nothing at this address was waiting to be activated.");
    if (held > 0)
      console.log(`Still held: ${plural(held, "task")}. \`hookledger replay --held\` shows what they would do.`);
  });
}
