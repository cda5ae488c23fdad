/** The wasm module with races and clubs. */
import init, { setLanguage } from "../generated/online";
import { wordedModule } from "../worded-module";

export const loadOnlineModule = wordedModule(init, setLanguage);
