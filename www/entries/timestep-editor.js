// All of an exercise that can wait until it is needed. `load-editor.js` listens for this event.

import { Workbench } from "../exercise/workbench/workbench.js";
import { startWasm } from "../shell/wasm.js";

startWasm();
document.currentScript?.dispatchEvent(new CustomEvent("timestep-editor", { detail: Workbench }));
