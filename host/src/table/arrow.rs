//! Rows as Arrow columns, and the texts of an Arrow column.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use arrow_array::builder::{LargeStringBuilder, MapBuilder, PrimitiveBuilder};
use arrow_array::cast::AsArray;
use arrow_array::types::{Int16Type, Int32Type, Int64Type};
use arrow_array::{Array, ArrayRef, ArrowPrimitiveType, RecordBatch, UInt64Array};
use arrow_schema::DataType;

use super::scan::{GoMove, Played, Row, Scan, Scanned, Shared, Tags};
use crate::Plies;
use crate::chess::{Move, MoveText, Square, Step};

impl Scan {
    /// The rows as a table. Its schema depends only on the scan, so with no parts it gives that.
    pub fn table(&self, parts: &[Scanned]) -> RecordBatch {
        let rows = Table { parts, len: parts.iter().map(|part| part.rows.len()).sum() };
        let mut columns: Vec<(&str, _)> = vec![("source", rows.shared(|item| Some(&item.source)))];
        if self.options.plies == Plies::Every {
            let ply = |row: &Row| row.is_named().then_some(row.spot.ply as i32);
            columns.push(("ply", rows.numbers::<Int32Type>(ply)));
        }
        if self.options.variations {
            let line = |row: &Row| row.is_named().then_some(row.spot.line as i32);
            columns.push(("line", rows.numbers::<Int32Type>(line)));
        }
        columns.push(("address", rows.addresses()));
        let keys = rows.rows().map(|row| row.is_named().then_some(row.key));
        columns.push(("key", keys_of(keys, self.signs_keys)));
        if self.has_moves {
            for (name, column) in rows.moves() {
                columns.push((name, column));
            }
        }
        if self.has_errors {
            columns.push(("error", rows.shared(|item| item.error.as_deref())));
        }
        match &self.tags {
            Tags::All => columns.push(("tags", rows.all_tags())),
            Tags::Chosen(names) => {
                columns.extend(names.names().map(|it| (it, rows.shared(|of| of.tag(it)))));
            }
        }
        let nullable = columns.into_iter().map(|(name, column)| (name, column, true));
        RecordBatch::try_from_iter_with_nullable(nullable).expect("the columns have one length")
    }
}

/// A column of keys. Signed ones have the same bits, for stores that have no unsigned type.
pub fn keys_of(keys: impl Iterator<Item = Option<u64>>, are_signed: bool) -> ArrayRef {
    let keys = UInt64Array::from_iter(keys);
    if are_signed { Arc::new(keys.unary::<_, Int64Type>(u64::cast_signed)) } else { Arc::new(keys) }
}

/// The cells of a column, if it is one of text.
pub fn texts_of(column: &dyn Array) -> Option<Vec<Option<&str>>> {
    Some(match column.data_type() {
        DataType::Null => vec![None; column.len()],
        DataType::Utf8 => column.as_string::<i32>().iter().collect(),
        DataType::LargeUtf8 => column.as_string::<i64>().iter().collect(),
        DataType::Utf8View => column.as_string_view().iter().collect(),
        DataType::Dictionary(..) => {
            let column = column.as_any_dictionary();
            let words = texts_of(column.values())?;
            if words.is_empty() {
                return Some(vec![None; column.len()]);
            }
            let keys = column.normalized_keys().into_iter().enumerate();
            keys.map(|(row, key)| words[key].filter(|_| column.is_valid(row))).collect()
        }
        _ => return None,
    })
}

/// A move's UCI name. All but promotions are cut from one list, which is quicker than formatting.
fn uci(mv: Move) -> Cow<'static, str> {
    static NAMES: LazyLock<String> = LazyLock::new(|| {
        let moves_from = |from| Square::all().map(move |to| Move::new(from, to, None).to_string());
        Square::all().flat_map(moves_from).collect()
    });
    let start = 4 * (64 * mv.from().index() + mv.to().index());
    if mv.promotion().is_some() { mv.to_string().into() } else { NAMES[start..start + 4].into() }
}

struct Table<'a> {
    parts: &'a [Scanned],
    len: usize,
}

impl<'a> Table<'a> {
    fn items(&self) -> impl Iterator<Item = &'a Shared> + use<'a> {
        self.parts.iter().flat_map(|part| &part.items)
    }

    fn rows(&self) -> impl Iterator<Item = &'a Row> + use<'a> {
        self.parts.iter().flat_map(|part| &part.rows)
    }

    fn shared(&self, cell: impl Fn(&'a Shared) -> Option<&'a str>) -> ArrayRef {
        let bytes = self.items().map(|item| item.rows * cell(item).map_or(0, str::len)).sum();
        let mut column = LargeStringBuilder::with_capacity(self.len, bytes);
        for item in self.items() {
            match cell(item) {
                Some(text) => column.append_value_n(text, item.rows),
                None => column.append_nulls(item.rows),
            }
        }
        Arc::new(column.finish())
    }

    fn addresses(&self) -> ArrayRef {
        let bytes = self.parts.iter().map(|part| part.addresses.len()).sum();
        let mut column = LargeStringBuilder::with_capacity(self.len, bytes);
        for part in self.parts {
            let mut rest = part.addresses.as_str();
            for row in &part.rows {
                let address;
                (address, rest) = rest.split_at(row.address_len);
                column.append_option(row.is_named().then_some(address));
            }
        }
        Arc::new(column.finish())
    }

    fn numbers<T: ArrowPrimitiveType>(&self, cell: impl Fn(&Row) -> Option<T::Native>) -> ArrayRef {
        let mut column = PrimitiveBuilder::<T>::with_capacity(self.len);
        self.rows().for_each(|row| column.append_option(cell(row)));
        Arc::new(column.finish())
    }

    fn words(&self, mut append: impl FnMut(&Row, &mut LargeStringBuilder)) -> ArrayRef {
        let mut column = LargeStringBuilder::with_capacity(self.len, 4 * self.len);
        self.rows().for_each(|row| append(row, &mut column));
        Arc::new(column.finish())
    }

    fn moves(&self) -> impl Iterator<Item = (&'static str, ArrayRef)> + use<> {
        let chess = self.of_one_game(Self::chess_moves, self.rows().any(|it| it.chess().is_some()));
        let go = self.of_one_game(Self::go_moves, self.rows().any(|it| it.go().is_some()));
        chess.into_iter().chain(go)
    }

    /// A file is mostly of one game, and the other's columns are then made without a look at a row.
    fn of_one_game<const N: usize>(&self, make: fn(&Self) -> Named<N>, is_met: bool) -> Named<N> {
        if is_met {
            return make(self);
        }
        let empty = make(&Self { parts: &[], len: 0 });
        empty.map(|(name, it)| (name, arrow_array::new_null_array(it.data_type(), self.len)))
    }

    fn chess_moves(&self) -> Named<3> {
        let uci = self.words(|row, column| match row.chess() {
            Some((step, _)) => column.append_value(uci(step.mv)),
            None => column.append_null(),
        });
        let san =
            self.words(|row, column| column.append_option(row.chess().map(|it| it.1.as_str())));
        let index = self.numbers::<Int16Type>(|row| Some(row.chess()?.0.index as i16));
        [("move_index", index), ("uci", uci), ("san", san)]
    }

    fn go_moves(&self) -> Named<4> {
        let letter = |mv: &GoMove| if mv.is_black { "b" } else { "w" };
        [
            ("point", self.words(|row, column| column.append_option(row.go().map(|it| &it.name)))),
            ("colour", self.words(|row, column| column.append_option(row.go().map(letter)))),
            ("row", self.numbers::<Int16Type>(|row| Some(row.go()?.point?.row as i16))),
            ("column", self.numbers::<Int16Type>(|row| Some(row.go()?.point?.column as i16))),
        ]
    }

    fn all_tags(&self) -> ArrayRef {
        let mut column =
            MapBuilder::new(None, LargeStringBuilder::new(), LargeStringBuilder::new());
        for item in self.items().flat_map(|item| std::iter::repeat_n(item, item.rows)) {
            for (name, value) in &item.tags {
                column.keys().append_value(name);
                column.values().append_value(value);
            }
            column.append(true).expect("each name has its value");
        }
        Arc::new(column.finish())
    }
}

type Named<const N: usize> = [(&'static str, ArrayRef); N];

impl Shared {
    fn tag(&self, wanted: &str) -> Option<&str> {
        self.tags.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
    }
}

impl Row {
    fn is_named(&self) -> bool {
        self.address_len > 0
    }

    fn chess(&self) -> Option<(Step, &MoveText)> {
        match &self.played {
            Some(Played::Chess(step, san)) => Some((*step, san)),
            _ => None,
        }
    }

    fn go(&self) -> Option<&GoMove> {
        match &self.played {
            Some(Played::Go(mv)) => Some(mv),
            _ => None,
        }
    }
}
