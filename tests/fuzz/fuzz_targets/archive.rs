#![no_main]

use std::io::Cursor;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use posname::read::Inputs;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut inputs = Inputs::default().threads(Some(NonZeroUsize::MIN));
    inputs.push_stream(Cursor::new(bytes.to_vec()), "fuzz");
    // A few bytes may hold millions of items, and the first ones show as much as all would.
    let _stopped = inputs.run(
        |(): &mut (), record| match record {
            Ok(record) => assert!(record.source().unwrap().starts_with("fuzz")),
            Err(error) => assert!(error.path().unwrap().starts_with("fuzz")),
        },
        {
            let mut batches = 0..8;
            move |()| batches.next().map(|_| ControlFlow::Continue(())).ok_or(())
        },
    );
});
