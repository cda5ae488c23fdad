/** How colours compare, to full colour vision and to three kinds of colour blindness. */
type Triple = [number, number, number];
type Matrix = [Triple, Triple, Triple];

// biome-ignore format: a matrix reads best a row at a time.
/** On linear RGB, at full severity. From Machado, Oliveira and Fernandes (2009). */
export const VISIONS: Record<string, Matrix> = {
  full: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

// biome-ignore format: likewise.
/** The two steps from linear RGB to Oklab, by Björn Ottosson. */
const OKLAB: [Matrix, Matrix] = [
  [[0.41222147, 0.53633254, 0.05144599], [0.2119035, 0.68069955, 0.10739696], [0.08830246, 0.28171884, 0.6299787]],
  [[0.21045426, 0.79361779, -0.00407205], [1.9779985, -2.42859221, 0.45059371], [0.02590404, 0.78277177, -0.80867577]],
];

const dot = (weights: Triple, values: number[]) =>
  weights.reduce((sum, weight, at) => sum + weight * (values[at] ?? 0), 0);
const times = (matrix: Matrix, values: number[]) => matrix.map((row) => dot(row, values));

function seen(hex: string, vision: Matrix): number[] {
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
  const linear = channels.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return times(vision, linear).map((value) => Math.min(1, Math.max(0, value)));
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string, vision: Matrix): number {
  const lights = [one, other].map((hex) => dot([0.2126, 0.7152, 0.0722], seen(hex, vision)) + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}

/** In Oklab, where about 0.02 can just be noticed. */
export function distance(one: string, other: string, vision: Matrix): number {
  const [first = [], second = []] = [one, other].map((hex) =>
    times(OKLAB[1], times(OKLAB[0], seen(hex, vision)).map(Math.cbrt)),
  );
  return Math.hypot(...first.map((value, at) => value - (second[at] ?? 0)));
}
