// Built with judged.rs as a module. See README.md.
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::io::FromRawFd;

#[path = "mm3609/recorder.rs"]
mod mm3609;
mod judged;

pub struct Solution;

// What a solution may name without declaring it.
pub mod mm3609_implicit {
    pub use crate::Solution;
    pub use std::cmp::{self, max, min, Ordering, Reverse};
    pub use std::collections::*;
}

pub fn mm3609_serve<Answer: std::fmt::Debug>(solve: impl Fn([i64; 4]) -> Answer) {
    // Safe because the judge opens both descriptors, and nothing else owns them.
    let (queries, mut answers) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    answers.write_all(b"\n\x1e\x1fready\n").unwrap();
    for line in BufReader::new(queries).lines() {
        let numbers: Vec<i64> = line.unwrap().split(' ').map(|n| n.parse().unwrap()).collect();
        let answer = solve(numbers.try_into().unwrap());
        std::io::stdout().flush().unwrap();
        answers.write_all(format!("\n\x1e\x1f={answer:?}\n").as_bytes()).unwrap();
    }
}

fn main() {
    judged::mm3609_main();
}
