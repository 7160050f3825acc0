#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| shadows_of_the_knight::fuzzing::attributes(text));
