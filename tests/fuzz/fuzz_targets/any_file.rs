#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| posname_fuzz::check_file(bytes, None));
