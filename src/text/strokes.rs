//! The characters that draw lines.

/// Which ways lines leave the middle of a character: a set of the four constants.
pub(crate) type Arms = u8;
pub(crate) const LEFT: Arms = 1;
pub(crate) const RIGHT: Arms = 2;
pub(crate) const UP: Arms = 4;
pub(crate) const DOWN: Arms = 8;
pub(crate) const ACROSS: Arms = LEFT | RIGHT;
pub(crate) const UPRIGHT: Arms = UP | DOWN;

/// A path mark on an underscore, which must go on showing its wall.
pub(crate) const MARK_ON_UNDERSCORE: char = '±';

/// The light box-drawing character for each set of arms.
pub(super) const LIGHT: [char; 16] =
    [' ', '╴', '╶', '─', '╵', '┘', '└', '┴', '╷', '┐', '┌', '┬', '│', '┤', '├', '┼'];

/// The arms of U+2500 to U+257F, the light, heavy, double and rounded lines, as hexadecimal digits.
const BOX_ARMS: &[u8; 128] = b"33cc33cc33ccaaaa999966665555eeeeeeeeddddddddbbbbbbbb77777777ffff\
                               ffffffffffff33cc3caaa999666555eeedddbbb777fffa956000142814283c3c";

/// The arms of `glyph`, or none if it draws no line. Underscores are a matter of their own.
#[inline]
pub(crate) fn arms(glyph: char) -> Arms {
    match glyph {
        '-' | '=' | '–' | '—' => ACROSS,
        '|' | '¦' => UPRIGHT,
        '+' => ACROSS | UPRIGHT,
        _ if is_box(glyph) => {
            char::from(BOX_ARMS[glyph as usize - 0x2500]).to_digit(16).unwrap_or(0) as Arms
        }
        _ => 0,
    }
}

pub(crate) fn is_box(glyph: char) -> bool {
    ('\u{2500}'..'\u{2580}').contains(&glyph)
}

/// Whether people draw posts with `glyph`, though it has no arms.
pub(crate) fn is_post(glyph: char) -> bool {
    matches!(glyph, 'o' | 'O' | '.' | ':' | '*' | '#' | '·' | '•' | ',' | '\'')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_weight_of_line_has_the_arms_of_the_light_one() {
        for weight in
            [" ╴╶─╵┘└┴╷┐┌┬│┤├┼", " ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋", " ╴╶═╵╝╚╩╷╗╔╦║╣╠╬", " ╴╶┄╵╯╰┷╷╮╭╤┆╢┠╪"]
        {
            assert!(weight.chars().map(arms).eq(0..16), "{weight}");
        }
        assert!(LIGHT.into_iter().map(arms).eq(0..16));
    }
}
