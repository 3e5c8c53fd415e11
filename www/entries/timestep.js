import { Exercise } from "../exercise/element.js";
import { AccumulatorFigure } from "../figures/accumulator.js";
import { BallsFigure } from "../figures/balls.js";
import { InterpolationFigure } from "../figures/interpolation.js";
import { JumpFigure } from "../figures/jump.js";
import { PeaksFigure } from "../figures/peaks.js";
import { PongFigure } from "../figures/pong.js";
import { ScreenFigure } from "../figures/screen.js";
import { SpiralFigure } from "../figures/spiral.js";
import { TicksFigure } from "../figures/ticks/figure.js";
import { takeTurn } from "../shell/turns.js";
import { startWasm } from "../shell/wasm.js";
import { define } from "../shell/widget.js";

// The first figure would start it anyway, but in the same task as its own work.
takeTurn().then(startWasm);

define("timestep-balls", BallsFigure);
define("timestep-peaks", PeaksFigure);
define("timestep-jump", JumpFigure);
define("timestep-accumulator", AccumulatorFigure);
define("timestep-spiral", SpiralFigure);
define("timestep-interpolation", InterpolationFigure);
define("timestep-ticks", TicksFigure);
define("timestep-pong", PongFigure);
define("timestep-screen", ScreenFigure);
define("timestep-exercise", Exercise);
