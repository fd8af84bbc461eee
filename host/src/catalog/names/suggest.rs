//! Names near one that is unknown.

use unicode_normalization::char::is_combining_mark;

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
                self.near_nicknames(&owner, &split(rest).0, &mut near)?
            }
            _ => {
                // The whole text too, since a `/` in a name may have been left as it is.
                let wanted = [bare(&first), bare(&fold(&unescape(text)))];
                self.each(
                    "SELECT folded, name FROM names",
                    [],
                    |(folded, name): (String, String)| {
                        let offered = bare(&folded);
                        let gap = wanted.iter().filter_map(|wanted| gap(wanted, &offered)).min();
                        near.extend(gap.map(|gap| (gap, escape(&name))));
                        Ok(())
                    },
                )?;
                if let Some(player) = self.player(player)? {
                    self.near_nicknames(&player, &first, &mut near)?;
                }
            }
        }
        near.sort();
        Ok(near.into_iter().take(MOST).map(|(_, name)| name).collect())
    }

    fn near_nicknames(
        self,
        owner: &Head,
        folded: &str,
        near: &mut Vec<(usize, String)>,
    ) -> Result<()> {
        let wanted = bare(folded);
        let sql = "SELECT folded, name FROM nicknames WHERE owner = ?";
        self.each(sql, [owner.id], |(folded, name): (String, String)| {
            let gap = gap(&wanted, &bare(&folded));
            near.extend(gap.map(|gap| (gap, format!("{}/{}", owner.text, escape(&name)))));
            Ok(())
        })
    }
}

/// A folded name without its accents.
fn bare(folded: &str) -> String {
    folded.chars().filter(|&c| !is_combining_mark(c)).take(2 * MAX_NAME_CHARS).collect()
}

/// The edits between two names, if they are few or one name holds the other.
fn gap(wanted: &str, offered: &str) -> Option<usize> {
    let len = wanted.chars().count();
    let extra = len.abs_diff(offered.chars().count());
    if len >= 3 && offered.contains(wanted) {
        return Some(extra);
    }
    let allowed = (len / 3).min(8);
    (extra <= allowed)
        .then(|| strsim::osa_distance(wanted, offered))
        .filter(|&edits| edits <= allowed)
}
