### The lessons and the menus: words that the browser keeps in its worker.

## Lessons. Each line is a page.

lesson-1-1 =
    When no single number helps, compare two. Look for two 1s side by side, starting from an edge.
    The first 1's mine is in cells that the second also touches. So the second is satisfied, and its other cells are safe.
lesson-1-2 =
    A 1 beside a 2 shares some cells with it. Those hold at most one mine, since the 1 allows no more.
    If the 2 has just one cell of its own, its second mine is there. The shared cells then satisfy the 1, whose own cells are safe.
lesson-1-2-1 =
    1-2-1 along a wall of closed cells is a 1-2 from each end.
    Learn it by sight: the mines are next to the 1s, and the cell next to the 2 is safe.
lesson-1-2-2-1 =
    1-2-2-1 along a wall is also a 1-2 from each end.
    This time the mines are next to the 2s, and the cells next to the 1s are safe.
lesson-reduction =
    Patterns often come in disguise. Take from each number the mines that it is known to touch.
    A 2 beside a flag acts as a 1. So 2-3-2 may really be 1-2-1, and 1-2 may be 1-1.
lesson-hole =
    A cell opened in a wall makes a hole. Suppose it shows a 1, and the number behind it needs one mine too.
    That mine is on one side of the hole or the other, and satisfies the hole's 1. The cells ahead are all safe.
lesson-triangle =
    Around a corner, two numbers side by side can share three cells.
    Compare them as before. If they need as many mines, and one has no other cell, the other's own cells are safe. If one needs more, the extra mines go in its own cells.
lesson-subtraction =
    All the patterns so far are one rule, which works for any two numbers that share cells, even with a gap between them.
    Subtract the smaller from the larger. If the larger has just that many cells of its own, they are mines, and the smaller's own cells are safe.
lesson-1-3-1 =
    Now three numbers at once. A 3 stands on a corner, with a 1 on each side.
    Each 1 allows the 3 one mine. The third must be in the corner cell, which neither touches.
lesson-2-2-2 =
    Three 2s stand around a corner. Each outer 2 has one cell of its own, so it puts at least one mine beside the middle 2.
    That satisfies the middle 2. The corner cell is safe, and the outer 2s' own cells are mines.
lesson-split =
    Sometimes a 2's cells divide between two 1s, which need not be next to it.
    Each 1 allows only one mine, so the 2 must take one from each. Both 1s are satisfied, and their other cells are safe.
lesson-chain =
    Think in groups: "these cells hold one mine". A group from one number can be taken off the next.
    Work in from both ends until a number joins the groups. If they give it all its mines, its other cells are safe.
lesson-counting =
    Near the end the numbers may run out, but the mine counter is one more number. It touches every closed cell.
    Find numbers that share no cells, and add up what they need. If that is all the mines left, every other cell is safe.
lesson-supposition =
    When nothing else works, try it out. Suppose that a cell is a mine, or safe, and follow the numbers from there.
    If some number ends up with too many mines or too few, the supposition was wrong. Start with a cell that several numbers touch.
lesson-guess =
    Sometimes nothing can be proved. If two cells share one mine and no number could ever tell them apart, guess at once: waiting will not help.
    Otherwise prefer a low risk, but ask what the cell would show. One that can show only one number teaches nothing, and leaves you guessing again.
    So the best guess is the one that wins the game most often, which is not always the safest.

## Menus

menu-lessons = From the rules to good guessing: { $done } of { $all } done
menu-rated = Puzzles at your level. Rating: { $rating }
menu-techniques = Drill one pattern
menu-rush = Three minutes; a wrong answer costs ten seconds
menu-rush-best = Three minutes; your best is { $best }
menu-daily = The same for everyone
menu-mistakes = Positions from your own games
menu-coach = Where your seconds go, and what to practise next
menu-lesson-done = done
menu-flash = See each pattern at a glance
menu-flash-last = Your last round: { $time } a pattern
menu-clicks = Clear a region with flags and chords
menu-clicks-last = Lately { $extra } clicks more than the best
menu-progress = Your rating, your drills and your strengths

## What each lesson asks before it names its technique

lesson-another = Here is another. The marked numbers prove a cell safe: which?
lesson-numbers = { $question } The numbers: { $numbers }.
lesson-ask-1-1 = The marked 1 at the edge has its mine in one of two cells. What does that tell the 1 beside it? Open a safe cell.
lesson-ask-1-2 = Can both mines of the marked 2 touch the 1 beside it? Find where one must be, then open a safe cell.
lesson-ask-1-2-1 = The marked 2 has three closed cells and a 1 on each side. Where do its mines fit? Open a safe cell.
lesson-ask-1-2-2-1 = Compare each 2 in the row with the 1 beside it, and flag what you find. Then open a safe cell.
lesson-ask-reduction = The flag is one mine of the marked numbers. How many does each still need? Open a safe cell.
lesson-ask-hole = The marked 1 in the row has its mine on one side of the gap or the other. What follows for the 1 in the gap? Open a safe cell.
lesson-ask-triangle = The two marked numbers share three closed cells. How many mines lie in those? Open a safe cell.
lesson-ask-subtraction = The marked numbers share some cells, though they make no pattern that you know. Compare them, and open a safe cell.
lesson-ask-1-3-1 = Each 1 lets the marked 3 have only one mine. Where must its third be? Then open a safe cell.
lesson-ask-2-2-2 = How many mines must each outer 2 share with the middle one? Open a safe cell.
lesson-ask-split = Every closed cell of the marked 2 touches one of two 1s. Can either 1 have its mine elsewhere? Open a safe cell.
lesson-ask-chain = No two numbers are enough here. Take the marked ones together, and open a safe cell.
lesson-ask-counting = How many mines does the counter leave, and how many does the marked number need? Open a safe cell.
lesson-ask-supposition = Imagine a mine beside the marked numbers, and follow it through. If that breaks a number, the cell is safe: open it.
lesson-ask-guess = Nothing is safe here. Which cell would tell you most if it were no mine? Open the one that wins most often.
