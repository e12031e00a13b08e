//! Words in a picture.

use std::fmt::{self, Display, Write};

/// Text that stays text in XML. A character that XML forbids or hides becomes a visible stand-in.
pub(super) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CONTROL_PICTURES: u32 = 0x2400;
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            ..' ' => write!(f, "&#{};", CONTROL_PICTURES + c as u32),
            '\u{7f}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => {
                f.write_char(char::REPLACEMENT_CHARACTER)
            }
            _ => f.write_char(c),
        })
    }
}

/// A label and a count, such as `before: 9 cells`. Only a path can have no count.
#[derive(Clone, Copy)]
pub(super) struct Counted {
    label: &'static str,
    count: Option<usize>,
    unit: &'static str,
}

pub(super) fn steps(label: &'static str, count: Option<usize>) -> Counted {
    Counted { label, count, unit: "step" }
}

pub(super) fn cells(label: &'static str, count: usize) -> Counted {
    Counted { label, count: Some(count), unit: "cell" }
}

impl Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { label, unit, .. } = self;
        match self.count {
            None => write!(f, "{label} no path"),
            Some(1) => write!(f, "{label} 1 {unit}"),
            Some(count) => write!(f, "{label} {count} {unit}s"),
        }
    }
}

/// A generous guess at the width of `text` in a font of `size`: the viewer chooses the font.
pub(super) fn width(text: &dyn Display, size: f64) -> f64 {
    struct Ems(f64);

    impl Write for Ems {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let ems = |c| match c {
                'm' | 'w' | 'M' | 'W' => 1.0,
                'A'..='Z' => 0.75,
                ' '..='~' => 0.56,
                _ => 1.0,
            };
            self.0 += text.chars().map(ems).sum::<f64>();
            Ok(())
        }
    }

    let mut ems = Ems(0.0);
    write!(ems, "{text}").map_or(0.0, |()| (ems.0 * size).ceil())
}
