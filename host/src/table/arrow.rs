//! Rows as Arrow columns, and the texts of an Arrow column.

use std::sync::{Arc, LazyLock};

use arrow_array::builder::{LargeStringBuilder, MapBuilder, PrimitiveBuilder};
use arrow_array::cast::AsArray;
use arrow_array::types::{Float64Type, Int16Type, Int32Type, Int64Type, UInt64Type};
use arrow_array::{
    Array, ArrayRef, ArrowPrimitiveType, LargeStringArray, PrimitiveArray, RecordBatch, UInt64Array,
};
use arrow_buffer::{BooleanBuffer, NullBuffer, OffsetBuffer};
use arrow_schema::DataType;

use super::scan::{GoMove, Played, Row, Scan, Scanned, Shared, Tags};
use crate::Plies;
use crate::chess::{Move, Square, Step};
use crate::model::clock::Clock;

impl Scan {
    /// The rows as a table. Its schema depends only on the scan, so with no parts it gives that.
    pub fn table(&self, parts: &[Scanned]) -> RecordBatch {
        let rows = Table { parts, len: parts.iter().map(|part| part.rows.len()).sum() };
        let mut columns: Vec<(&str, _)> = vec![("source", rows.shared(|item| Some(&item.source)))];
        let named = rows.nulls_unless(Row::is_named);
        if self.options.plies == Plies::Every {
            columns.push(("ply", rows.numbers::<Int32Type>(&named, |row| row.spot.ply as i32)));
        }
        if self.options.variations {
            columns.push(("line", rows.numbers::<Int32Type>(&named, |row| row.spot.line as i32)));
        }
        columns
            .push(("address", rows.joined(&named, |part| &part.addresses, |row| row.address_len)));
        let keys = if self.signs_keys {
            rows.numbers::<Int64Type>(&named, |row| row.key.cast_signed())
        } else {
            rows.numbers::<UInt64Type>(&named, |row| row.key)
        };
        columns.push(("key", keys));
        if self.has_moves {
            for (name, column) in rows.moves() {
                columns.push((name, column));
            }
        }
        if self.has_clocks {
            columns.push(("clock", rows.of_clocks::<Float64Type>(|clock| clock.seconds)));
            columns.push(("eval", rows.of_clocks::<Float64Type>(Clock::pawns)));
            columns.push(("mate", rows.of_clocks::<Int16Type>(Clock::mate)));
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

/// Adds a move's UCI name. All but promotions are cut from one list, which is quicker than formatting.
fn push_uci(mv: Move, text: &mut Vec<u8>) {
    static NAMES: LazyLock<String> = LazyLock::new(|| {
        let moves_from = |from| Square::all().map(move |to| Move::new(from, to, None).to_string());
        Square::all().flat_map(moves_from).collect()
    });
    if mv.promotion().is_some() {
        return text.extend_from_slice(mv.to_string().as_bytes());
    }
    let start = 4 * (64 * mv.from().index() + mv.to().index());
    text.extend_from_slice(&NAMES.as_bytes()[start..start + 4]);
}

/// Which rows have no value, unless all have one.
type Nulls = Option<NullBuffer>;

/// A column of texts, each of which runs from one offset to the next.
fn texts(offsets: Vec<i64>, text: Vec<u8>, nulls: &Nulls) -> ArrayRef {
    Arc::new(LargeStringArray::new(OffsetBuffer::new(offsets.into()), text.into(), nulls.clone()))
}

/// The columns that every row fills are made whole and share their nulls. A builder would check its
/// room and note a null for each cell of each.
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

    fn cells<T>(&self, cell: impl Fn(&Row) -> T) -> Vec<T> {
        let mut cells = Vec::with_capacity(self.len);
        for part in self.parts {
            cells.extend(part.rows.iter().map(&cell));
        }
        cells
    }

    fn nulls_unless(&self, has_value: impl Fn(&Row) -> bool) -> Nulls {
        let are_valid = self.cells(has_value);
        let bits = BooleanBuffer::collect_bool(are_valid.len(), |row| are_valid[row]);
        Some(NullBuffer::new(bits)).filter(|nulls| nulls.null_count() > 0)
    }

    /// Where each row's text begins, and where the last one ends.
    fn offsets(&self, mut len_of: impl FnMut(&Row) -> usize) -> Vec<i64> {
        let (mut offsets, mut end) = (Vec::with_capacity(self.len + 1), 0);
        offsets.push(0);
        for part in self.parts {
            offsets.extend(part.rows.iter().map(|row| {
                end += len_of(row) as i64;
                end
            }));
        }
        offsets
    }

    /// Texts that each part holds one after another.
    fn joined(
        &self,
        nulls: &Nulls,
        text_of: fn(&Scanned) -> &str,
        len_of: impl Fn(&Row) -> usize,
    ) -> ArrayRef {
        let parts: Vec<_> = self.parts.iter().map(|part| text_of(part).as_bytes()).collect();
        texts(self.offsets(len_of), parts.concat(), nulls)
    }

    fn numbers<T: ArrowPrimitiveType>(
        &self,
        nulls: &Nulls,
        cell: impl Fn(&Row) -> T::Native,
    ) -> ArrayRef {
        Arc::new(PrimitiveArray::<T>::new(self.cells(cell).into(), nulls.clone()))
    }

    fn of_clocks<T: ArrowPrimitiveType>(
        &self,
        cell: impl Fn(&Clock) -> Option<T::Native>,
    ) -> ArrayRef {
        let mut column = PrimitiveBuilder::<T>::with_capacity(self.len);
        let clocks = self.parts.iter().flat_map(|part| &part.clocks);
        clocks.for_each(|clock| column.append_option(cell(clock)));
        Arc::new(column.finish())
    }

    fn words(&self, mut append: impl FnMut(&Row, &mut LargeStringBuilder)) -> ArrayRef {
        let mut column = LargeStringBuilder::with_capacity(self.len, 4 * self.len);
        self.rows().for_each(|row| append(row, &mut column));
        Arc::new(column.finish())
    }

    fn moves(&self) -> impl Iterator<Item = (&'static str, ArrayRef)> + use<> {
        let chess =
            self.of_one_game(Self::chess_moves, self.parts.iter().any(|it| !it.sans.is_empty()));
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
        let nulls = self.nulls_unless(|row| row.chess().is_some());
        let mut ucis = Vec::with_capacity(5 * self.len);
        let offsets = self.offsets(|row| {
            let start = ucis.len();
            if let Some((step, _)) = row.chess() {
                push_uci(step.mv, &mut ucis);
            }
            ucis.len() - start
        });
        let uci = texts(offsets, ucis, &nulls);
        let san = self.joined(&nulls, |part| &part.sans, |row| row.chess().map_or(0, |it| it.1));
        let index =
            self.numbers::<Int16Type>(&nulls, |row| row.chess().map_or(0, |it| it.0.index as i16));
        [("move_index", index), ("uci", uci), ("san", san)]
    }

    fn go_moves(&self) -> Named<4> {
        let letter = |mv: &GoMove| if mv.is_black { "b" } else { "w" };
        let point = |row: &Row| row.go()?.point;
        let nulls = self.nulls_unless(|row| point(row).is_some());
        [
            ("point", self.words(|row, column| column.append_option(row.go().map(|it| &it.name)))),
            ("colour", self.words(|row, column| column.append_option(row.go().map(letter)))),
            (
                "row",
                self.numbers::<Int16Type>(&nulls, |row| point(row).map_or(0, |it| it.row as i16)),
            ),
            (
                "column",
                self.numbers::<Int16Type>(&nulls, |row| {
                    point(row).map_or(0, |it| it.column as i16)
                }),
            ),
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

    /// The move, and the length of its name.
    fn chess(&self) -> Option<(Step, usize)> {
        match &self.played {
            Some(Played::Chess(step, san_len)) => Some((*step, (*san_len).into())),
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
