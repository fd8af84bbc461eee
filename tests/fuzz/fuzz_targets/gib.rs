#![no_main]

use posname::read::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| posname_fuzz::check_file(bytes, Some(Format::Gib)));
