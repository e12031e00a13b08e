//! The C export agrees with the naive search, byte for byte.

#![no_main]

#[path = "../../tests/support/naive.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod naive;

use std::ffi::{c_char, c_int};

use mazewright::{Map, Pos, Size};

unsafe extern "C" {
    fn solve_maze(maze: *mut c_char, size: c_int) -> c_int;
}

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    // Repeating a short pattern reaches sides of several words, and the top byte values stay stray.
    let (choice, pattern) = (usize::from(input.0), input.1);
    let side =
        if choice < 240 { choice % 24 } else { [32, 64, 96, 128][choice % 4] + choice % 3 - 1 };
    let cell = |&byte: &u8| match byte {
        0..0xf8 => b"      .*xX#"[usize::from(byte) % 11],
        _ => b"\0\n!+Yy\xa0\xf8"[usize::from(byte) % 8],
    };
    let given: Vec<u8> = pattern.iter().map(cell).cycle().take(side * side).collect();
    if given.len() < side * side {
        return;
    }
    let size = Size::new(side, side);
    let expected = solved(&given, size);
    let mut cells = given.clone();
    // SAFETY: `cells` holds exactly `side * side` bytes, and nothing else refers to them.
    let returned = unsafe { solve_maze(cells.as_mut_ptr().cast(), side as c_int) };
    assert_eq!(returned, c_int::from(expected.is_some()));
    assert_eq!(cells, expected.unwrap_or(given));
});

/// The buffer after a successful call, or `None` if the call must fail and leave it alone.
fn solved(given: &[u8], size: Size) -> Option<Vec<u8>> {
    if !given.iter().all(|byte| b" .*xX#".contains(byte)) {
        return None;
    }
    let index = |pos: Pos| pos.row * size.cols + pos.col;
    let map = Map::from_fn(size, |pos| b"xX#".contains(&given[index(pos)])).ok()?;
    let path = naive::path(&map, Pos::new(0, 0), &[Pos::new(size.rows - 1, size.cols - 1)])?;
    let mut cells: Vec<u8> =
        given.iter().map(|&byte| if byte == b'*' { b' ' } else { byte }).collect();
    path.into_iter().for_each(|pos| cells[index(pos)] = b'*');
    Some(cells)
}
