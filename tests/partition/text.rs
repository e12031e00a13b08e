//! The contest's text form.

use std::io::{self, BufRead, BufReader, Read};

use mazewright::partition::{Label, generate};
use mazewright::text::{Cause, Partitions, ReadError};
use mazewright::{Grid, Partition, Size};

use crate::oracle;
use crate::support::Rng;

fn all(source: impl BufRead) -> Vec<Result<Partition, ReadError>> {
    Partitions::new(source).collect()
}

/// The cases before the first fault, and whether there is one, read word by word.
fn naive(text: &str) -> (Vec<Partition>, bool) {
    let mut words = text.split_whitespace().peekable();
    let mut cases = Vec::new();
    while cases.is_empty() || words.peek().is_some() {
        let mut number = || words.next()?.parse::<usize>().ok();
        let (Some(rows), Some(cols)) = (number(), number()) else { return (cases, true) };
        if (rows, cols) == (0, 0) {
            break;
        }
        let label = |letter: char| {
            let index = "WSB".find(letter.to_ascii_uppercase())?;
            Some([Label::White, Label::Separator, Label::Black][index])
        };
        let whole_rows = words.by_ref().take(rows).filter(|row| row.len() == cols);
        let labels: Vec<Label> = whole_rows.flat_map(str::chars).filter_map(label).collect();
        match Grid::from_vec(Size::new(rows, cols), labels) {
            Ok(labels) if oracle::is_valid(&labels) => {
                cases.push(Partition::from_grid(&labels).unwrap())
            }
            _ => return (cases, true),
        }
    }
    (cases, false)
}

fn error(text: &str) -> String {
    all(text.as_bytes()).pop().unwrap().unwrap_err().to_string()
}

#[test]
fn every_width_reads_back() {
    for cols in (3..300).chain([1000, 5000]) {
        let cases = [0, 1].map(|seed| generate(Size::new(6, cols), seed).unwrap());
        let text = format!("{}{}", cases[0], cases[1]);
        assert_eq!(all(text.as_bytes()), cases.map(Ok));
    }
    let tall = generate(Size::new(5000, 9), 0).unwrap();
    assert_eq!(tall.to_string().parse(), Ok(tall));
}

#[test]
fn spacing_case_and_encoding_make_no_difference() {
    let mut rng = Rng::new(6);
    let odd = Partition::from_grid(&oracle::grown(&mut rng, Size::new(7, 9))).unwrap();
    let cases = [generate(Size::new(9, 40), 0).unwrap(), odd];
    for space in ["\n", "\r\n", "\r", " ", "\t", " \n", "\n\n  ", "\u{a0}", "\x0b\x0c"] {
        for (mark, end) in [("", ""), ("\u{feff}", "0 0"), ("\n", "0 0\nanything")] {
            let text = format!("{mark}{}{}{end}", cases[0], cases[1]).replace('\n', space);
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            let (lower, mixed) = (text.to_lowercase(), text.replace("WW", "Ww"));
            for bytes in
                [text.trim_end().as_bytes(), lower.as_bytes(), mixed.as_bytes(), &little, &big]
            {
                assert_eq!(all(bytes), cases.clone().map(Ok), "{text:?}");
            }
        }
    }
}

#[test]
fn damaged_text_reads_as_it_does_word_by_word_whatever_the_buffer() {
    let mut rng = Rng::new(7);
    let mut faults = 0;
    for _ in 0..4000 {
        let size = Size::new(rng.between(1, 6), rng.between(3, 40));
        let case =
            |_| Partition::from_grid(&oracle::contest_rows(&mut rng, size, 2)).unwrap().to_string();
        let text: String = (0..2).map(case).collect();
        let mut text = text.replace('\n', ["\n", "\r\n", " ", "\r"][rng.below(4)]);
        for _ in 0..rng.below(3) {
            let at = rng.below(text.len());
            let new = ["", "W", "S", "S", "B", "s", "x", "0", " ", "\n", "\r"][rng.below(11)];
            text.replace_range(at..at + rng.below(2), new);
        }
        let read = all(text.as_bytes());
        let good = read.iter().flatten().cloned().collect();
        let failed = read.last().is_some_and(Result::is_err);
        assert_eq!((good, failed), naive(&text), "{text:?}");
        for capacity in [1, rng.between(2, 100)] {
            assert_eq!(all(BufReader::with_capacity(capacity, text.as_bytes())), read, "{text:?}");
        }
        faults += usize::from(failed);
    }
    assert!((1000..3000).contains(&faults));
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (text, message) in [
        (
            "2 3\nWSB\nWXB",
            "line 3, column 2: cell (row 1, column 1) holds 'X', which is not W, S or B",
        ),
        (
            "2 3 WSB WŚB",
            "line 1, column 10: cell (row 1, column 1) holds 'Ś', which is not W, S or B",
        ),
        (
            "2 4\r\nWSBB\r\nWSB\r\n",
            "line 3, column 4: the row ends before cell (row 1, column 3), but the grid is 4 wide",
        ),
        (
            "1 3\nWSBBB",
            "line 2, column 4: the row goes on to cell (row 0, column 3), but the grid is 3 wide",
        ),
        ("3 3\nWSB\nWSB\n0 0", "line 1, column 1: the header announces 3 rows, but the grid has 2"),
        (
            "1 3\nWSB\n2 4\nWSBB\nWWSB\n",
            "line 3, column 1: W at (row 1, column 1) touches B at (row 0, column 2)",
        ),
        ("1 3 WSS", "line 1, column 1: no cell is labelled B"),
        (
            "1 5 WSBSW",
            "line 1, column 1: W is in pieces: (row 0, column 4) is cut off from (row 0, column 0)",
        ),
        ("1 3\nWSB\nWSB", "line 3, column 1: expected the number of rows, or 0 0"),
        ("3 -3", "line 1, column 3: expected the number of columns"),
        ("3\n", "line 1, column 2: expected the number of columns"),
        ("99999999999999999999999 3", "line 1, column 1: expected a smaller number"),
        ("0 3", "line 1, column 1: a grid of 0 rows by 3 columns has no cells"),
        (" \n", "expected a partition, but the text is blank"),
    ] {
        assert_eq!(error(text), message);
    }
    assert!(error("1000000 1000000 WSB").contains("past the limit"));
    assert!(error("40000000 3 WSB").ends_with("but the grid has 1"));
}

#[test]
fn strict_reading_holds_cases_to_the_contest() {
    let strict = |text: &str| Partitions::new(text.as_bytes()).strict(true).next().unwrap();
    for side in [3, 200] {
        assert!(strict(&generate(Size::new(side, side), 0).unwrap().to_string()).is_ok());
    }
    for (text, complaint) in [
        ("2 3 WSB WSB", "not 2 rows by 3 columns"),
        ("3 201", "not 3 rows by 201 columns"),
        ("3 3 BSW BSW BSW", "does not read W+S+B+ at (row 0, column 0)"),
        ("3 5 WSBBB WSSSB WSBBB", "not minimal: (row 1, column 2)"),
    ] {
        assert!(strict(text).unwrap_err().to_string().contains(complaint), "{text}");
    }
}

#[test]
fn parsing_takes_exactly_one_partition() {
    let wanted = "2 3\nWSB\nWSB\n";
    for text in [wanted, "2 3 WSB WSB 0 0\n", "\u{feff}  wsb\r\n  wsb\r\n"] {
        assert_eq!(text.parse::<Partition>().unwrap().to_string(), wanted);
    }
    for text in ["", "0 0", "1 3 WSB 1 3 WSB", "1 3 WSB 0 3", "1 3 WSB 0 0 x", "WSB WS", "WSB 123"]
    {
        assert!(text.parse::<Partition>().is_err(), "{text}");
    }
}

/// Is interrupted before each of `chunks`, and fails after the last.
struct Flaky<'a> {
    chunks: std::slice::Chunks<'a, u8>,
    interrupted: bool,
}

impl Read for Flaky<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupted ^= true;
        if self.interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.chunks.next().ok_or(io::ErrorKind::TimedOut)?.read(buffer)
    }
}

#[test]
fn a_case_arrives_before_the_input_after_it_is_asked_for() {
    let text = "2 4\r\nWWSB\r\nWWSB\r";
    for chunk in 1..=text.len() {
        let read = all(BufReader::new(Flaky {
            chunks: text.as_bytes().chunks(chunk),
            interrupted: false,
        }));
        assert_eq!(read, [text.parse(), Err(Cause::Io(io::ErrorKind::TimedOut).into())]);
    }
}

#[test]
fn an_endless_row_is_refused() {
    let read = all(BufReader::new(b"3 3 ".chain(io::repeat(b'W'))));
    assert!(matches!(read[0].as_ref().unwrap_err().cause(), Cause::LongRow { .. }));
}
