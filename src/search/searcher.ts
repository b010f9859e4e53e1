import type { Embedder } from "../model/embedder.ts";
import type { Lookup } from "../register/lookup.ts";

/** With an embedder, any search may call a service: keep it outside transactions. */
export type Searcher = Pick<Lookup, "db" | "scope" | "limits"> & { embedder?: Embedder };
