#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| saolei_fuzz::backup(bytes));
