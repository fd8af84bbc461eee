//! Tools that take long to make, handed on from job to job.

use std::sync::{Mutex, PoisonError};

/// There come to be as many as there are jobs at work at once.
pub(super) struct Spares<T, Make> {
    idle: Mutex<Vec<T>>,
    make: Make,
}

impl<T, Make: Fn() -> T> Spares<T, Make> {
    pub(super) fn new(make: Make) -> Self {
        Self { idle: Mutex::default(), make }
    }

    pub(super) fn lend<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut tool = spare.unwrap_or_else(&self.make);
        let result = work(&mut tool);
        idle().push(tool);
        result
    }
}
