//! The themes that draw a cell as a character on the terminal's own background.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use saolei_app::board::{Content, Highlight};
use saolei_app::preferences::Theme;

use super::look::{Look, odds_label};
use super::{large, signs};
use crate::report::heat;
use crate::tui::canvas::Canvas;
use crate::tui::style::{FAINT, fg, on};

struct Alphabet {
    closed: char,
    pressed: char,
    zero: char,
    /// The digit 1; the others follow it.
    one: char,
    flag: char,
    mine: char,
    exploded: char,
    wrong_flag: char,
    safe: char,
    focus: char,
}

const CLASSIC: Alphabet = Alphabet {
    closed: '■',
    pressed: '□',
    zero: '·',
    one: '①',
    flag: '⚑',
    mine: '●',
    exploded: '✹',
    wrong_flag: '✗',
    safe: '✓',
    focus: '▣',
};

const ASCII: Alphabet = Alphabet {
    closed: '#',
    pressed: '_',
    zero: '.',
    one: '1',
    flag: 'F',
    mine: '*',
    exploded: '!',
    wrong_flag: 'X',
    safe: 'o',
    focus: '#',
};

const MONO: Alphabet = Alphabet { pressed: '_', zero: '.', one: '1', mine: '✱', ..CLASSIC };

const NUMBER_COLOURS: [u8; 8] = [33, 34, 196, 99, 166, 37, 133, 244];
const RED: Style = fg(196).add_modifier(Modifier::BOLD);
const GREEN: Style = fg(34).add_modifier(Modifier::BOLD);
const MARKED: Modifier = Modifier::BOLD.union(Modifier::UNDERLINED);

pub fn paint(canvas: &mut Canvas, area: Rect, mut look: Look) {
    // Among reversed figures the cursor would be lost, and the message gives its figure anyway.
    if look.has_cursor && (Look { is_odd: true, ..look }).is_reversed_figure(area) {
        look.content = Content::Closed;
    }
    let alphabet = match canvas.theme {
        Theme::Classic => &CLASSIC,
        Theme::Ascii => &ASCII,
        _ => &MONO,
    };
    let (mut label, mut style) = alphabet.appearance(look, area.width, canvas.theme == Theme::Mono);
    if let Some(sign) = look.sign {
        (label, style) = (signs::label(look, sign, area.width, canvas.theme), signs::style(sign));
        style.add_modifier.set(Modifier::UNDERLINED, look.has_cursor);
    }
    if look.is_reversed_figure(area) {
        style = style.remove_modifier(Modifier::UNDERLINED).add_modifier(Modifier::REVERSED);
    }
    let is_blank =
        look.content == Content::Closed && look.highlight.is_none() && look.sign.is_none();
    if look.has_cursor {
        // Reversed as it is, a closed cell would melt into its neighbours.
        style = if is_blank { fg(172) } else { style }.add_modifier(Modifier::REVERSED);
    }
    let backing = style.remove_modifier(MARKED);
    if area.height == 1 {
        // The classic glyphs may fill both columns, so the cursor must.
        let is_filled = look.has_cursor && (canvas.theme == Theme::Classic || area.width > 2);
        canvas.fill(
            area,
            ' ',
            if is_filled || look.sign.is_some() { backing } else { Style::new() },
        );
        // A glyph that may be two columns wide begins where the narrow ones do.
        let indent = u16::from(area.width > 2 && label.chars().count() == 1);
        canvas.text(area.x + indent, area.y, &label, style);
        return;
    }
    let face = Rect { width: area.width - 1, ..area };
    let middle = Rect { y: face.y + (face.height - 1) / 2, height: 1, ..face };
    let is_closed =
        !matches!(look.content, Content::Number(_) | Content::Pressed | Content::Exploded);
    let shading = if canvas.theme == Theme::Ascii { '#' } else { '░' };
    canvas.fill(middle, if is_blank { shading } else { ' ' }, backing);
    match (area.height, look.content) {
        (3, Content::Number(number @ 1..)) if look.sign.is_none() => {
            // A picture cannot be underlined, so a clue is reversed.
            let marked =
                look.highlight.map_or(backing, |_| backing.add_modifier(Modifier::REVERSED));
            canvas.fill(face, ' ', marked);
            if look.has_cursor {
                canvas.put(middle.right() - 1, middle.y, '◂', marked);
            }
            let picture = large::clue(number);
            return picture.into_iter().for_each(|it| it.draw(canvas, face.as_position(), marked));
        }
        (3, _) if is_closed => outline(canvas, face, backing),
        _ if is_closed && !is_blank => {
            canvas.put(middle.x, middle.y, '[', backing);
            canvas.put(middle.right() - 1, middle.y, ']', backing);
        }
        _ => {}
    }
    if !is_blank {
        let x = middle.x + middle.width.saturating_sub(label.chars().count() as u16) / 2;
        canvas.text(x, middle.y, &label, style);
    }
}

fn outline(canvas: &mut Canvas, face: Rect, style: Style) {
    for (row, y) in ["┌───┐", "│   │", "└───┘"].into_iter().zip(face.y..) {
        let parts = row.chars().zip(face.x..).filter(|&(part, _)| part != ' ');
        parts.for_each(|(part, x)| canvas.graphic(x, y, part, style));
    }
}

impl Alphabet {
    fn appearance(&self, look: Look, columns: u16, is_mono: bool) -> (String, Style) {
        let (symbol, style) = match (look.content, look.highlight) {
            (Content::Number(number), highlight) => {
                let (symbol, style) = self.number(number);
                (symbol, if highlight.is_some() { on(16, 222).add_modifier(MARKED) } else { style })
            }
            (Content::Pressed, _) => (self.pressed, FAINT),
            (Content::Exploded, _) => (self.exploded, RED.add_modifier(Modifier::REVERSED)),
            (Content::Flag | Content::UnprovedFlag(_), Some(Highlight::Safe))
            | (Content::WrongFlag, _) => (self.wrong_flag, fg(166).add_modifier(MARKED)),
            (Content::Closed, Some(Highlight::Start)) if !is_mono => {
                (self.closed, GREEN.add_modifier(MARKED))
            }
            (_, Some(Highlight::Start | Highlight::Safe)) | (Content::Odds(0.0), _) => {
                (self.safe, GREEN)
            }
            (Content::UnprovedFlag(chance), None) => {
                (self.flag, on(16, heat::colour(chance)).add_modifier(Modifier::UNDERLINED))
            }
            (Content::Flag | Content::UnprovedFlag(_), highlight) => {
                (self.flag, if highlight.is_some() { RED.add_modifier(MARKED) } else { RED })
            }
            (_, Some(Highlight::Mine)) | (Content::Odds(1.0), _) => (self.mine, RED),
            (_, Some(Highlight::Guess)) => ('%', fg(134).add_modifier(MARKED)),
            (_, Some(Highlight::Focus)) => (self.focus, fg(134).add_modifier(MARKED)),
            (Content::Question, _) => ('?', Style::new().add_modifier(Modifier::BOLD)),
            (Content::Mine, _) => (self.mine, Style::new().add_modifier(Modifier::BOLD)),
            (Content::Defused, _) => (self.flag, GREEN),
            (Content::Odds(chance), _) => {
                return (
                    odds_label(chance, columns),
                    on(16, heat::colour(chance)).add_modifier(Modifier::UNDERLINED),
                );
            }
            (Content::Win(chance), _) => {
                return (
                    odds_label(chance, columns),
                    on(16, 152).add_modifier(Modifier::UNDERLINED),
                );
            }
            (Content::Closed, _) => (self.closed, Style::new()),
        };
        (symbol.into(), style)
    }

    fn number(&self, number: u8) -> (char, Style) {
        let Some(step) = number.checked_sub(1) else { return (self.zero, FAINT) };
        let digit = char::from_u32(u32::from(self.one) + u32::from(step)).unwrap_or(self.zero);
        (digit, fg(NUMBER_COLOURS[usize::from(step)]).add_modifier(Modifier::BOLD))
    }
}
