// Without one of its own, Turbopack builds the checkout's into this app.
export function register() {}
