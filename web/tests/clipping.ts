/** Finds text that cannot be read whole. It runs in the page, so it uses nothing from outside itself. */
export function clippedText(): string[] {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const problems: string[] = [];
  const lines: { box: DOMRect; holder: Element; text: string }[] = [];

  /** Whether `box` is in sight, out of sight but within scrolling, or cut off for good. */
  function sight(box: DOMRect, holder: Element): "seen" | "scrolled" | "cut" {
    // A line's box is taller than its letters.
    const slack = box.height / 4;
    let isScrolled = false;
    for (let around: Element | null = holder; around; around = around.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(around);
      const { left, right, top, bottom } = around.getBoundingClientRect();
      const holds = overflowX !== "visible" || around.matches("button, label, header, .panel");
      if (holds && (box.left < left - 1 || box.right > right + 1)) return "cut";
      const sticksOut = holds && (box.top < top - slack || box.bottom > bottom + slack);
      if (sticksOut && overflowY === "auto") isScrolled = true;
      else if (sticksOut && !isScrolled) return "cut";
      if (around === root) break;
    }
    return isScrolled ? "scrolled" : "seen";
  }

  while (walker.nextNode()) {
    const [holder, text] = [walker.currentNode.parentElement, walker.currentNode.textContent?.trim()];
    if (
      !holder?.checkVisibility() ||
      !text ||
      holder.closest(".unseen, .board-layer, .marks, textarea, select")
    )
      continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
    if (boxes.some((box) => sight(box, holder) === "cut")) problems.push(`cut off: ${text}`);
    if (!holder.closest(".pinned"))
      lines.push(
        ...boxes.filter((box) => sight(box, holder) === "seen").map((box) => ({ box, holder, text })),
      );
    // Chinese may break anywhere, and a word or a number may not.
    for (const { index, 0: word } of walker.currentNode.textContent?.matchAll(/[A-Za-z\d]{2,20}/g) ?? []) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
        problems.push(`broken: ${word}`);
    }
  }

  const block = (holder: Element) => holder.closest("p, small, h1, h2, h3, dt, dd, button, label, td, th, a");
  for (const [index, { box, holder, text }] of lines.entries()) {
    for (const other of lines.slice(0, index)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > -3 && down > box.height / 2 && block(holder) !== block(other.holder))
        problems.push(`run together: ${other.text} | ${text}`);
    }
  }
  return problems;
}
