//! The compile-time check behind `t!`.

use std::cmp::Ordering;

/// Every message's key, in order, with its variables. The build script reads them from `locales/`.
pub const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Panics unless there is a message `key` that has just these variables.
pub const fn message(key: &str, supplied: &[&str]) {
    let (mut low, mut high) = (0, MESSAGES.len());
    while low < high {
        let middle = (low + high) / 2;
        match compare(MESSAGES[middle].0, key) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return variables(MESSAGES[middle].1, supplied),
        }
    }
    panic!("the catalogues have no such message");
}

const fn variables(mut wanted: &[&str], supplied: &[&str]) {
    assert!(wanted.len() == supplied.len(), "the message has other variables");
    while let [name, rest @ ..] = wanted {
        let mut at = 0;
        while compare(supplied[at], name).is_ne() {
            at += 1;
            assert!(at < supplied.len(), "the message has other variables");
        }
        wanted = rest;
    }
}

/// `str::cmp`, which a constant cannot call.
const fn compare(a: &str, b: &str) -> Ordering {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    loop {
        match (a, b) {
            ([x, rest_a @ ..], [y, rest_b @ ..]) if *x == *y => (a, b) = (rest_a, rest_b),
            ([], []) => return Ordering::Equal,
            ([x, ..], [y, ..]) if *x < *y => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}
