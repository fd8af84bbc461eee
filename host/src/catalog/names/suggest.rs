//! Names near one that is unknown.

use std::borrow::Cow;

use rapidfuzz::distance::osa;
use rusqlite::Params;

use super::label::{escape, fold, is_number, unescape};
use super::target::{Head, Kind, split};
use crate::base::text::quoted;
use crate::catalog::store::db::Db;
use crate::catalog::store::fault::Result;
use crate::catalog::{Catalog, MAX_NAME_CHARS};
use crate::{Error, ErrorKind};

const MOST: usize = 3;

impl Catalog {
    /// Up to three names that are spelled much like `name` or contain it, nearest first.
    ///
    /// ```
    /// let catalog = posname::catalog::Catalog::in_memory();
    /// assert_eq!(catalog.suggestions("The Imortal")?, ["The Immortal"]);
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn suggestions(&self, name: &str) -> std::result::Result<Vec<String>, Error> {
        self.store.read(|db| db.suggestions(self.player(), name.trim()))
    }
}

impl Db<'_> {
    /// The error for a name that has no target.
    pub(crate) fn unknown(self, player: Option<&str>, text: &str) -> Result<Error> {
        let mut message = format!(
            "{} is no address, position, list of moves or known name",
            quoted(text.as_bytes())
        );
        let is_numbered = |folded: &str| is_number(folded) || matches!(folded, "first" | "last");
        let (first, rest) = split(text.strip_prefix('/').unwrap_or(text));
        if let Some(owner) = self.head(&first)? {
            let second = split(rest).0;
            let what = match (owner.kind, is_numbered(&second)) {
                (Kind::Player, true) => "mark",
                (Kind::Player, false) => "nickname",
                _ => "member",
            };
            let typed = rest.split('/').next().unwrap_or(rest);
            message = format!("'{}' has no {what} {}", owner.text, quoted(typed.as_bytes()));
        } else if let Some(player) =
            player.filter(|_| is_numbered(&first) && !text.starts_with('/'))
        {
            message =
                format!("{} has no mark {}", quoted(player.as_bytes()), quoted(first.as_bytes()));
        }
        let near = self.suggestions(player, text)?;
        if !near.is_empty() {
            message += &format!("; did you mean '{}'?", near.join("' or '"));
        }
        Ok(Error::new(ErrorKind::UnknownName, message))
    }

    pub(crate) fn suggestions(self, player: Option<&str>, text: &str) -> Result<Vec<String>> {
        let text = text.strip_prefix('/').unwrap_or(text);
        let (first, rest) = split(text);
        let mut near = Vec::new();
        match self.head(&first)? {
            Some(owner) if owner.kind == Kind::Player => {
                near = self.near_nicknames(&owner, &split(rest).0)?
            }
            _ => {
                // The whole text too, since a `/` in a name may have been left as it is.
                let whole = fold(&unescape(text));
                let wanted = if whole == first { vec![&*first] } else { vec![&*first, &whole] };
                for (gap, folded) in
                    self.nearest("SELECT folded FROM names ORDER BY folded", [], &wanted)?
                {
                    near.extend(self.head(&folded)?.map(|head| (gap, head.text)));
                }
                if let Some(player) = self.player(player)? {
                    near.extend(self.near_nicknames(&player, &first)?);
                }
            }
        }
        near.sort();
        Ok(near.into_iter().take(MOST).map(|(_, name)| name).collect())
    }

    fn near_nicknames(self, owner: &Head, folded: &str) -> Result<Vec<(usize, String)>> {
        let all = "SELECT folded FROM nicknames WHERE owner = ? ORDER BY folded";
        let shown = "SELECT name FROM nicknames WHERE owner = ? AND folded = ?";
        let mut near = Vec::new();
        for (gap, folded) in self.nearest(all, [owner.id], &[folded])? {
            let name = self.first::<(String,)>(shown, (owner.id, folded))?;
            near.extend(name.map(|(name,)| (gap, format!("{}/{}", owner.text, escape(&name)))));
        }
        Ok(near)
    }

    /// The folded names that a query gives which are nearest to any wanted one, each with its gap.
    fn nearest(
        self,
        sql: &str,
        params: impl Params,
        wanted: &[&str],
    ) -> Result<Vec<(usize, String)>> {
        let wanted: Vec<_> = wanted.iter().map(|folded| Wanted::new(folded)).collect();
        let mut best: Vec<(usize, String)> = Vec::new();
        // Every name is looked at, so none is copied out of its row unless it is kept.
        let mut statement = self.0.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()? {
            let folded = row.get_ref(0)?.as_str().unwrap_or_default();
            let to_beat = best.get(MOST - 1).map_or(usize::MAX, |worst| worst.0);
            let offered = bare(folded);
            if let Some(gap) = wanted.iter().filter_map(|it| it.gap(&offered, to_beat)).min() {
                best.insert(best.partition_point(|it| it.0 <= gap), (gap, folded.into()));
                best.truncate(MOST);
            }
        }
        Ok(best)
    }
}

/// A folded name without its accents.
fn bare(folded: &str) -> Cow<'_, str> {
    if folded.is_ascii() {
        return folded[..folded.len().min(2 * MAX_NAME_CHARS)].into();
    }
    super::label::unaccented(folded).chars().take(2 * MAX_NAME_CHARS).collect()
}

/// A name that is to be compared with very many.
struct Wanted {
    text: String,
    len: usize,
    edits: osa::BatchComparator<char>,
}

impl Wanted {
    fn new(folded: &str) -> Self {
        let text = bare(folded).into_owned();
        Self { len: text.chars().count(), edits: osa::BatchComparator::new(text.chars()), text }
    }

    /// The edits between the names, if they are few or the other holds this one, and fewer than `to_beat`.
    fn gap(&self, offered: &str, to_beat: usize) -> Option<usize> {
        let offered_len = offered.chars().count();
        let extra = self.len.abs_diff(offered_len);
        if extra >= to_beat {
            return None;
        }
        if self.len >= 3 && offered_len >= self.len && offered.contains(&self.text) {
            return Some(extra);
        }
        let allowed = (self.len / 3).min(8).min(to_beat - 1);
        let edits = (extra <= allowed).then(|| self.edits.distance(offered.chars()))?;
        (edits <= allowed).then_some(edits)
    }
}
