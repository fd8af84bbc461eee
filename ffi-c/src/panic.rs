//! The handler that the language requires. The firmware tests prove that nothing reaches it.

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    stop()
}

#[cfg(all(not(posname_prove_no_panic), not(target_os = "none")))]
fn stop() -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { libc::abort() }
}

#[cfg(all(not(posname_prove_no_panic), target_os = "none"))]
fn stop() -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[cfg(posname_prove_no_panic)]
unsafe extern "C" {
    /// Defined nowhere, so a program in which a panic is possible fails to link.
    #[link_name = "posname_has_a_path_to_a_panic"]
    safe fn stop() -> !;
}
