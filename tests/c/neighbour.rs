//! Someone else's Rust library, which allocates and unwinds.

#[unsafe(no_mangle)]
pub extern "C" fn neighbour_catches_a_panic() -> i32 {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(vec![1, 2, 3]))).is_err().into()
}
