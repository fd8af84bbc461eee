//! The library's version.

/// The version of this header: major * 1000000 + minor * 1000 + patch.
pub const POSNAME_VERSION: u32 = 1000;

/// The version of the library that is linked, in the form of `POSNAME_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn posname_version() -> u32 {
    POSNAME_VERSION
}

const _: () = {
    const fn part(digits: &str) -> u32 {
        let Ok(number) = u32::from_str_radix(digits, 10) else { panic!("not a number") };
        number
    }
    let major = part(env!("CARGO_PKG_VERSION_MAJOR"));
    let minor = part(env!("CARGO_PKG_VERSION_MINOR"));
    let patch = part(env!("CARGO_PKG_VERSION_PATCH"));
    assert!(POSNAME_VERSION == major * 1_000_000 + minor * 1000 + patch);
};
