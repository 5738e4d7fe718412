// Where the traveller was and who they are, kept for a host that reloads the view. Bookings live on the server.
import type { Route } from "../routes.ts";
import { fingerprint } from "../shop/tools.ts";
import type { Arguments } from "../types.ts";
import { app, ignore } from "./app.ts";

/** What leads to the traveller's bookings: the secret of their holds, and the id of their last request. */
type Key = "holder" | "request";

interface State extends Partial<Record<Key, string>> {
  version?: number;
  stack?: Route[];
}

const version = 1;
let state: State = { version };

const hostState = () => app.getHostContext()?.viewState as State | undefined;

/** Storage throws in a sandbox with no origin. */
function stored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Views may share one storage, so it is used only when the host says which call this view belongs to. */
function storageKey(input: Arguments | undefined) {
  const id = app.getHostContext()?.toolInfo?.id;
  return id === undefined ? undefined : `storefront-mcp ${id} ${fingerprint(input ?? {})}`;
}

function update(change: State) {
  state = { ...hostState(), ...state, ...change };
  app.setViewState({ ...state }).catch(ignore);
}

export function save(stack: Route[], input: Arguments | undefined) {
  update({ stack });
  const key = storageKey(input);
  stored(() => key && sessionStorage.setItem(key, JSON.stringify({ version, stack })));
}

export function restore(input: Arguments | undefined): Route[] | undefined {
  const key = storageKey(input);
  const last: State | undefined = hostState() ?? stored(() => JSON.parse((key && sessionStorage.getItem(key)) || "{}"));
  return last?.version === version ? last.stack : undefined;
}

export const kept = (name: Key) =>
  hostState()?.[name] ?? stored(() => sessionStorage.getItem(`storefront-mcp ${name}`));

/** All the views of one tab have one traveller, so they share these where they can. */
export function keep(name: Key, value: string) {
  update({ [name]: value });
  stored(() => sessionStorage.setItem(`storefront-mcp ${name}`, value));
}
