//! The latest texts from the box, which say more than their addresses: tags, comments, solutions.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::limits;

/// They are kept in memory alone, and the oldest make room for new ones.
#[derive(Default)]
pub(super) struct Pastes(Mutex<VecDeque<(String, Arc<str>)>>);

impl Pastes {
    /// Keeps a text, and gives the key that finds it.
    pub(super) fn keep(&self, text: &str) -> String {
        let key = format!("{:016x}", posname::key::key64(text));
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // The same text again becomes the newest, and another text never takes over a key.
        let known = kept.iter().position(|(known, _)| *known == key);
        let paste = known.and_then(|index| kept.remove(index));
        kept.push_back(paste.unwrap_or_else(|| (key.clone(), text.into())));

        let mut bytes: usize = kept.iter().map(|(_, text)| text.len()).sum();
        while (bytes > limits::PASTE_BYTES || kept.len() > limits::PASTES)
            && let Some((_, oldest)) = kept.pop_front()
        {
            bytes -= oldest.len();
        }
        key
    }

    pub(super) fn get(&self, key: &str) -> Option<Arc<str>> {
        let kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.iter().find(|(known, _)| known == key).map(|(_, text)| text.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::{Pastes, limits};

    #[test]
    fn the_oldest_makes_room() {
        let pastes = Pastes::default();
        let keys = ["a", "b", "a", "c"].map(|it| pastes.keep(&it.repeat(limits::PASTE_BYTES / 2)));
        assert_eq!(keys.map(|key| pastes.get(&key).is_some()), [true, false, true, true]);
    }
}
