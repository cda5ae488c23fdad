/** The wasm module with the controllers of the review, the editor, the trainer and the automatic player. */
import init, { setLanguage } from "./generated/screens";
import { wordedModule } from "./worded-module";

export const loadScreensModule = wordedModule(init, setLanguage);
