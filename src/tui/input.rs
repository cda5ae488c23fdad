//! From what terminals report, each in its own way, to what the player did.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    Mouse(MouseEvent),
    Paste(String),
    Quit,
    Suspend,
    Repaint,
}

#[derive(Default)]
pub struct Decoder {
    /// The mouse buttons that are down, the latest last.
    held: Vec<MouseButton>,
    sequence: Sequence,
}

/// A slow link can part an Esc from the rest of its sequence, which then arrives as typing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Sequence {
    #[default]
    Outside,
    AfterEsc,
    Inside,
}

impl Decoder {
    /// `None` for an event that means nothing to the game.
    pub fn decode(&mut self, event: Event) -> Option<Input> {
        match event {
            // Windows also reports releases, which would toggle a flag twice.
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            Event::Key(key) => key_input(key).filter(|input| !self.is_in_sequence(input)),
            Event::Mouse(mouse) => Some(Input::Mouse(self.name_button(mouse))),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Resize(..) => Some(Input::Repaint),
            Event::FocusGained | Event::FocusLost => None,
        }
    }

    fn is_in_sequence(&mut self, input: &Input) -> bool {
        use Sequence::{AfterEsc, Inside, Outside};
        let (next, is_part) = match (self.sequence, input) {
            (_, Input::Key(KeyCode::Esc)) => (AfterEsc, false),
            (AfterEsc, Input::Key(KeyCode::Char('['))) => (Inside, true),
            (Inside, Input::Key(KeyCode::Char('0'..='?'))) => (Inside, true),
            (Inside, Input::Key(KeyCode::Char('@'..='~'))) => (Outside, true),
            _ => (Outside, false),
        };
        self.sequence = next;
        is_part
    }

    /// Without SGR reports a release names no button, and crossterm calls it the left one.
    fn name_button(&mut self, mut mouse: MouseEvent) -> MouseEvent {
        match &mut mouse.kind {
            MouseEventKind::Down(button) => {
                self.held.retain(|held| held != button);
                self.held.push(*button);
            }
            MouseEventKind::Up(button) => {
                if *button == MouseButton::Left && !self.held.contains(button) {
                    *button = self.held.last().copied().unwrap_or(*button);
                }
                self.held.retain(|held| held != button);
            }
            MouseEventKind::Moved => self.held.clear(),
            _ => {}
        }
        mouse
    }
}

fn key_input(key: KeyEvent) -> Option<Input> {
    use KeyCode::{Backspace, Char, Down, Enter, Left, Right, Up};
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    let chord = key.modifiers - KeyModifiers::SHIFT;
    let jumps = key.modifiers == KeyModifiers::SHIFT || chord == KeyModifiers::ALT;
    Some(Input::Key(match (key.code, chord) {
        (Char('c' | 'C'), KeyModifiers::CONTROL) => return Some(Input::Quit),
        (Char('z' | 'Z'), KeyModifiers::CONTROL) => return Some(Input::Suspend),
        (Char('l' | 'L'), KeyModifiers::CONTROL) => return Some(Input::Repaint),
        (Char('j'), KeyModifiers::CONTROL) => Enter,
        (Char('h'), KeyModifiers::CONTROL) => Backspace,
        (Left, _) if jumps => Char('H'),
        (Down, _) if jumps => Char('J'),
        (Up, _) if jumps => Char('K'),
        (Right, _) if jumps => Char('L'),
        // Windows reports AltGr as Ctrl and Alt. Where that types nothing, crossterm gives the
        // key's own letter or digit.
        (Char(typed), ALT_GR) if !typed.is_ascii_alphanumeric() && typed != ' ' => Char(typed),
        (Char(typed), KeyModifiers::NONE) => Char(half_width(typed)),
        (code, KeyModifiers::NONE) => code,
        _ => return None,
    }))
}

/// A Chinese input method may type `ｆ` for `f`.
fn half_width(typed: char) -> char {
    match typed {
        '\u{3000}' => ' ',
        '！'..='～' => char::from(b'!' + (u32::from(typed) - u32::from('！')) as u8),
        _ => typed,
    }
}

/// The text of `events` that arrived at one instant, if nobody could have typed them so. That is
/// all that marks a paste in the Windows console.
pub fn pasted(events: &[Event]) -> Option<String> {
    const SHORTEST: usize = 4;
    let presses = events.iter().filter(|event| !event.is_key_release());
    let typed = presses.map(|event| match event.as_key_event()?.code {
        KeyCode::Char(typed) => Some(typed),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    });
    let text: Vec<char> = typed.collect::<Option<_>>()?;
    // A key that is held down can pile up too.
    let is_varied = text.iter().any(|&typed| typed != text[0]);
    (text.len() >= SHORTEST && is_varied).then(|| text.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use KeyCode::Char;
    use MouseButton::{Left, Middle, Right};
    use MouseEventKind::{Down, Moved, Up};

    use super::*;

    const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
    const ALT: KeyModifiers = KeyModifiers::ALT;

    /// A key as the Windows console gives it: a press, and then a release.
    fn stroke(code: KeyCode, modifiers: KeyModifiers) -> [Event; 2] {
        [KeyEventKind::Press, KeyEventKind::Release]
            .map(|kind| Event::Key(KeyEvent::new_with_kind(code, modifiers, kind)))
    }

    fn typing(text: &str) -> Vec<Event> {
        let code = |typed| match typed {
            '\x1b' => KeyCode::Esc,
            '\r' => KeyCode::Enter,
            _ => Char(typed),
        };
        text.chars().flat_map(|typed| stroke(code(typed), KeyModifiers::NONE)).collect()
    }

    fn decoded(events: impl IntoIterator<Item = Event>) -> Vec<Input> {
        let mut decoder = Decoder::default();
        events.into_iter().filter_map(|event| decoder.decode(event)).collect()
    }

    fn keys(text: &str) -> Vec<Input> {
        text.chars().map(|typed| Input::Key(Char(typed))).collect()
    }

    #[test]
    fn a_key_counts_once_and_only_full_width_forms_are_folded() {
        assert_eq!(decoded(typing("fｆ？\u{3000}º²")), keys("ff? º²"));
    }

    #[test]
    fn an_unbound_chord_does_nothing() {
        for code in [Char('n'), Char('q'), Char(' '), Char('1'), KeyCode::Enter, KeyCode::F(2)] {
            for chord in [ALT, CONTROL, CONTROL | ALT, KeyModifiers::SUPER] {
                assert_eq!(decoded(stroke(code, chord)), [], "{chord:?} {code}");
            }
        }
        assert_eq!(decoded(stroke(Char('?'), ALT | KeyModifiers::SHIFT)), []);
        assert_eq!(decoded(stroke(KeyCode::Left, ALT)), keys("H"));
        assert_eq!(decoded(stroke(Char('c'), CONTROL)), [Input::Quit]);
    }

    #[test]
    fn alt_gr_types_its_character() {
        for typed in ["$", "^", "?", "ń", "ć"] {
            let events = typed.chars().flat_map(|typed| stroke(Char(typed), CONTROL | ALT));
            assert_eq!(decoded(events), keys(typed));
        }
    }

    #[test]
    fn a_sequence_that_arrives_in_pieces_types_nothing() {
        let expected = [vec![Input::Key(KeyCode::Esc)], keys("1[2")].concat();
        assert_eq!(decoded(typing("\x1b[<35;12;3M1[2")), expected);
    }

    #[test]
    fn a_release_without_a_name_is_of_a_button_that_is_down() {
        let named = |kinds: &[MouseEventKind]| {
            let mut decoder = Decoder::default();
            let event =
                |kind| MouseEvent { kind, column: 0, row: 0, modifiers: KeyModifiers::NONE };
            kinds.iter().map(|&kind| decoder.name_button(event(kind)).kind).collect::<Vec<_>>()
        };
        assert_eq!(named(&[Down(Right), Up(Left)])[1], Up(Right));
        assert_eq!(named(&[Down(Middle), Up(Left)])[1], Up(Middle));
        assert_eq!(
            named(&[Down(Right), Down(Left), Up(Left), Up(Left)])[2..],
            [Up(Left), Up(Right)]
        );
        assert_eq!(named(&[Down(Right), Moved, Up(Left)])[2], Up(Left));
    }

    #[test]
    fn keys_that_arrive_together_are_a_paste_unless_few_or_all_alike() {
        assert_eq!(pasted(&typing("2x1x1\rHH")).as_deref(), Some("2x1x1\nHH"));
        assert_eq!(
            [typing("lf"), typing("jjjjjj"), Vec::new()].map(|keys| pasted(&keys)),
            [const { None }; 3]
        );
    }
}
