//! No text panics the contest readers, and what they read is written so that it reads back the same.

#![no_main]

use std::io::BufReader;

use mazewright::Partition;
use mazewright::text::{Partitions, RepairAnswers, RepairTasks};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    partitions(bytes);
    for task in RepairTasks::new(bytes).flatten() {
        assert_eq!(task.to_string().parse().as_ref(), Ok(&task));
        // The maze reader must see the same maze in it.
        assert_eq!(task.to_string().parse().as_ref(), Ok(task.maze()));
    }
    for answer in RepairAnswers::new(bytes).flatten() {
        assert_eq!(answer.to_string().parse().as_ref(), Ok(&answer));
    }
});

fn partitions(bytes: &[u8]) {
    let cases: Vec<_> = Partitions::new(bytes).collect();
    let trickled: Vec<_> = Partitions::new(BufReader::with_capacity(1, bytes)).collect();
    assert_eq!(cases, trickled);
    let alone = str::from_utf8(bytes).ok().and_then(|text| text.parse::<Partition>().ok());
    for partition in cases.into_iter().flatten().chain(alone) {
        assert_eq!(partition.to_string().parse().as_ref(), Ok(&partition));
        let _ = partition.improve();
    }
}
