//! Moving AI queries.

use mazewright::text::read_scenarios;
use mazewright::{Pos, Size};

const QUERY: &str = "3\tmy yard.map\t8\t4\t7\t0\t2\t3\t6.25";

#[test]
fn x_is_the_column_and_y_the_row() {
    for separator in ["\t", " ", "   ", ",", ";"] {
        for heading in ["", "version 1\n", "Queries\n\nVERSION 1.0\r\n\r\n"] {
            let text = format!("{heading}  {} \n\n", QUERY.replace('\t', separator));
            let [query] = &read_scenarios(&text).unwrap()[..] else { panic!("{text:?}") };
            assert_eq!((query.start(), query.goal()), (Pos::new(0, 7), Pos::new(3, 2)));
            assert_eq!((query.size(), query.octile_length()), (Size::new(4, 8), 6.25));
            assert_eq!((query.bucket(), query.map_name()), (3, "my yard.map"));
            assert_eq!(query.line(), heading.lines().count() + 1);
        }
    }
    assert_eq!(read_scenarios("version 1\n"), Ok(Vec::new()));
}

#[test]
fn a_bad_query_is_placed() {
    for (bad, good, message) in [
        ("\tseven", "\t7", "line 3, column 19: expected a whole number"),
        ("\t-7", "\t7", "line 3, column 19: expected a whole number"),
        ("\t8\t0", "\t7\t0", "line 3, column 19: cell (row 0, column 8) lies outside"),
        ("NaN", "6.25", "line 3, column 27: expected a length"),
        ("", "\t2\t3\t6.25", "line 3: expected bucket, map, width"),
    ] {
        let text = format!("version 1\n{QUERY}\n{}\n", QUERY.replace(good, bad));
        let error = read_scenarios(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    assert!(read_scenarios("").is_err());
}
