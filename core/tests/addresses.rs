//! Addresses that stand alone, and their keys.
#![cfg(all(feature = "go", feature = "chess", feature = "burr", feature = "keys"))]

use posname_core::key::{key64, key128};
use posname_core::{Error, WORKSPACE, address};

fn canonical(text: &str) -> Result<String, Error> {
    address::canonicalise(text, &mut { WORKSPACE }, &mut [0; 64]).map(String::from)
}

#[test]
fn every_kind_of_address_has_one_spelling() {
    for (given, expected) in [
        ("go/351ga-yzmmi.B.Kill", "go/461GA-YZMMI.b.kill"),
        ("chess/e4/P-K4", "chess/8/13"),
        ("burr/55551133140220226630440060666606", "burr/50501135442002201133442622226060"),
        ("burr/992-256-551-928-960-992.8", "burr/256-551-928-960-992-992.8"),
    ] {
        assert_eq!(canonical(given).as_deref(), Ok(expected));
    }
}

#[test]
fn offsets_count_from_the_start_of_the_address() {
    for (text, offset) in [("shogi/1", 0), ("go", 0), ("go/461GA_YZMMI", 8), ("chess/8/99", 8)] {
        assert_eq!(canonical(text).unwrap_err().offset(), offset, "{text}");
    }
}

#[test]
fn keys_are_xxh3() {
    // From the reference implementation, through Python's xxhash.
    assert_eq!(key64("chess/8/13"), 0x40be_fa86_aaf1_afd2);
    assert_eq!(key128("chess/8/13"), 0x3887_f182_e838_b79a_6ad4_616e_43d4_c85e);
}
