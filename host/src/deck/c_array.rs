//! A deck as C source.

use std::fmt::{self, Write};

use crate::Error;

/// A source file for C or C++ that defines a deck as the array `name`, and its size as `name_size`.
///
/// ```
/// let packed = posname::deck::Packer::new().finish()?;
/// let source = posname::deck::c_array(packed.bytes(), "puzzles")?;
/// assert!(source.contains("const unsigned char puzzles[16] = {"));
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// If the bytes are no deck, or the name is no C identifier.
pub fn c_array(deck: &[u8], name: &str) -> Result<String, Error> {
    let puzzles = super::read(deck)?.len();
    check_c_name(name)?;
    let mut source = format!("/* A posname deck, made by `posname pack`. Puzzles: {puzzles}. */\n");
    define(deck, name, &mut source).expect("a string takes any text");
    Ok(source)
}

/// Lets the command refuse a name before it packs anything.
#[doc(hidden)]
pub fn check_c_name(name: &str) -> Result<(), Error> {
    let is_word = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if !is_word || name.bytes().next().is_none_or(|first| first.is_ascii_digit()) {
        let message = format_args!("{name:?} cannot name a C array: use letters, digits and _");
        return Err(Error::malformed(message, 0));
    }
    Ok(())
}

fn define(bytes: &[u8], name: &str, out: &mut String) -> fmt::Result {
    let size = bytes.len();
    writeln!(out, "#include <stddef.h>\n")?;
    // Without these, C++ would keep the constants to one file.
    writeln!(out, "extern const unsigned char {name}[{size}];")?;
    writeln!(out, "extern const size_t {name}_size;\n")?;
    writeln!(out, "const size_t {name}_size = {size};")?;
    writeln!(out, "const unsigned char {name}[{size}] = {{")?;
    for line in bytes.chunks(16) {
        out.push_str("   ");
        for byte in line {
            write!(out, " 0x{byte:02X},")?;
        }
        out.push('\n');
    }
    writeln!(out, "}};")
}
