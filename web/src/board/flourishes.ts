/** What passes over the board after a move: a ring and confetti. None of it takes any input. */
import type { MoveCue } from "../generated/page";
import { UNIT } from "./aria-grid";

const CONFETTI = ["#ff5d73", "#ffc53d", "#3ecf8e", "#4c9aff", "#b583ff"];
const playing = new Set<Animation>();

function play(
  parent: Element,
  name: string,
  style: object,
  keyframes: Keyframe[],
  timing: KeyframeAnimationOptions,
) {
  const element = parent.appendChild(document.createElement("div"));
  element.className = name;
  Object.assign(element.style, style);
  const animation = element.animate(keyframes, { fill: "backwards", ...timing });
  playing.add(animation);
  animation.onfinish = () => {
    playing.delete(animation);
    element.remove();
  };
}

export function endFlourishes(): void {
  for (const animation of playing) animation.finish();
}

/** A ring spreads from a chord or the fatal mine. `layer` is laid out in cells. */
export function ring(layer: Element, { kind, place }: MoveCue): void {
  if (kind !== "chord" && kind !== "loss") return;
  const [scale, duration] = kind === "chord" ? [3.1, 200] : [6, 520];
  const at = { left: `${place.column * UNIT}px`, top: `${place.row * UNIT}px` };
  const keyframes = [
    { transform: "scale(1)", opacity: 0.9 },
    { transform: `scale(${scale})`, opacity: 0 },
  ];
  play(layer, `cell-box ring ${kind}`, at, keyframes, { duration, easing: "ease-out" });
}

/** Throws confetti up from the two lower corners of `frame`. */
export function confetti(frame: Element, pieces: number): void {
  const { clientWidth: width, clientHeight: height } = frame;
  for (let piece = 0; piece < pieces; piece++) {
    const [side, reach] = [piece % 2, width * (0.1 + 0.6 * Math.random())];
    const [top, turns] = [height * (0.05 + 0.5 * Math.random()), 2 + 3 * Math.random()];
    const at = (across: number, y: number, share: number) =>
      `translate(${side ? width - across : across}px, ${y}px) rotate3d(1, 1, 0.4, ${turns * share}turn)`;
    const keyframes = [
      { transform: at(0, height, 0), easing: "cubic-bezier(.15, .8, .4, 1)" },
      { transform: at(reach, top, 0.4), opacity: 1, offset: 0.35, easing: "cubic-bezier(.5, 0, .9, .7)" },
      { transform: at(reach * 1.15, top + height * 0.5, 1), opacity: 0 },
    ];
    const timing = { duration: 1300 + 700 * Math.random(), delay: 6 * piece };
    play(frame, "confetti", { background: CONFETTI[piece % CONFETTI.length] }, keyframes, timing);
  }
}
