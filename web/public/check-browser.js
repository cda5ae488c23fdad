// This runs in browsers too old to read the rest, so it keeps to the oldest syntax.
(function () {
  // The smallest wasm module with a SIMD instruction: one function that splats a zero.
  var simd = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];
  var isNewEnough =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(simd)) &&
    typeof Worker === "function" &&
    typeof HTMLDialogElement === "function" &&
    "roundRect" in CanvasRenderingContext2D.prototype &&
    CSS.supports("color", "color-mix(in srgb, red, red)");
  document.getElementById("too-old").hidden = isNewEnough;
})();
