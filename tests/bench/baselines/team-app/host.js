// What a serverless host gives Next, so that work can go on after the answer.
globalThis[Symbol.for("@next/request-context")] = { get: () => ({ waitUntil() {} }) };
