//! An Arrow array of any type that can hold plans, seen through its encoding.

use super::numbers::{Numbers, numbers};
use arrow_array::types::{ByteArrayType, ByteViewType};
use arrow_array::{
    Array, ArrayRef, FixedSizeBinaryArray, GenericByteArray, GenericByteViewArray, OffsetSizeTrait,
    cast::AsArray, downcast_dictionary_array, downcast_run_array,
};
use arrow_buffer::{ArrowNativeType, NullBuffer};
use arrow_schema::DataType;
use pyo3::{exceptions::PyTypeError, prelude::*};
use std::ops::Range;

/// One item of a column.
pub enum Value<'a> {
    Null,
    /// What a damaged dictionary points at. It is no plot, no plan and no null.
    Damaged,
    Number(&'a dyn Numbers, usize),
    /// It should be UTF-8, but nothing has checked that.
    Text(&'a [u8]),
    Bytes(&'a [u8]),
    /// These items of that column.
    List(&'a Column, Range<usize>),
    /// This row of a table with those columns.
    Record(&'a [Column], usize),
}

pub struct Column {
    length: usize,
    nulls: Option<NullBuffer>,
    kind: Kind,
}

/// Says, for an item's index, where to find it in another column.
type Lookup<Place> = Box<dyn Fn(usize) -> Place + Send + Sync>;

enum Kind {
    Nulls,
    Numbers(Box<dyn Numbers>),
    Text(Box<dyn Strings>),
    Bytes(Box<dyn Strings>),
    Lists(Lookup<Range<usize>>, Box<Column>),
    /// A dictionary, or runs of equal values.
    Encoded(Lookup<usize>, Box<Column>),
    Table(Vec<Column>),
}

impl Column {
    /// Refuses by name each type that can hold no plan.
    pub fn new(array: &ArrayRef) -> PyResult<Self> {
        let nulls = array.nulls().filter(|nulls| nulls.null_count() > 0).cloned();
        Ok(Self { length: array.len(), nulls, kind: Kind::new(array.as_ref())? })
    }

    pub fn len(&self) -> usize {
        self.length
    }

    #[inline]
    pub fn get(&self, index: usize) -> Value<'_> {
        if index >= self.length {
            return Value::Damaged;
        }
        if self.nulls.as_ref().is_some_and(|nulls| nulls.is_null(index)) {
            return Value::Null;
        }
        match &self.kind {
            Kind::Nulls => Value::Null,
            Kind::Numbers(numbers) => Value::Number(numbers.as_ref(), index),
            Kind::Text(strings) => Value::Text(strings.get(index)),
            Kind::Bytes(strings) => Value::Bytes(strings.get(index)),
            Kind::Lists(span, items) => Value::List(items, span(index)),
            Kind::Encoded(place, values) => values.get(place(index)),
            Kind::Table(fields) => Value::Record(fields, index),
        }
    }

    /// The numbers, if there is nothing else and no null.
    #[inline]
    pub fn plain_numbers(&self) -> Option<&dyn Numbers> {
        match (&self.kind, &self.nulls) {
            (Kind::Numbers(numbers), None) => Some(numbers.as_ref()),
            _ => None,
        }
    }

    pub fn holds_numbers(&self) -> bool {
        match &self.kind {
            Kind::Encoded(_, values) => values.holds_numbers(),
            kind => matches!(kind, Kind::Numbers(_)),
        }
    }

    pub fn fields(&self) -> Option<&[Column]> {
        if let Kind::Table(fields) = &self.kind { Some(fields) } else { None }
    }
}

impl Kind {
    fn new(array: &dyn Array) -> PyResult<Self> {
        let inner = |array| Column::new(array).map(Box::new);
        Ok(match array.data_type() {
            DataType::Null => Self::Nulls,
            DataType::Utf8 => Self::Text(Box::new(array.as_string::<i32>().clone())),
            DataType::LargeUtf8 => Self::Text(Box::new(array.as_string::<i64>().clone())),
            DataType::Utf8View => Self::Text(Box::new(array.as_string_view().clone())),
            DataType::Binary => Self::Bytes(Box::new(array.as_binary::<i32>().clone())),
            DataType::LargeBinary => Self::Bytes(Box::new(array.as_binary::<i64>().clone())),
            DataType::BinaryView => Self::Bytes(Box::new(array.as_binary_view().clone())),
            DataType::FixedSizeBinary(_) => {
                Self::Bytes(Box::new(array.as_fixed_size_binary().clone()))
            }
            DataType::List(_) => Self::lists::<i32>(array)?,
            DataType::LargeList(_) => Self::lists::<i64>(array)?,
            DataType::ListView(_) => Self::list_views::<i32>(array)?,
            DataType::LargeListView(_) => Self::list_views::<i64>(array)?,
            DataType::FixedSizeList(_, size) => {
                let size = size.as_usize();
                let span = move |index| index * size..(index + 1) * size;
                Self::Lists(Box::new(span), inner(array.as_fixed_size_list().values())?)
            }
            DataType::Dictionary(..) => downcast_dictionary_array!(
                array => {
                    let keys = array.keys().clone();
                    let place = move |index| keys.value(index).as_usize();
                    Self::Encoded(Box::new(place), inner(array.values())?)
                }
                _ => return Err(refusal(array)),
            ),
            DataType::RunEndEncoded(..) => downcast_run_array!(
                array => {
                    let ends = array.run_ends().clone();
                    let place = move |index| ends.get_physical_index(index);
                    Self::Encoded(Box::new(place), inner(array.values())?)
                }
                _ => return Err(refusal(array)),
            ),
            DataType::Struct(_) => {
                let fields = array.as_struct().columns().iter().map(Column::new);
                Self::Table(fields.collect::<PyResult<_>>()?)
            }
            _ => Self::Numbers(numbers(array).ok_or_else(|| refusal(array))?),
        })
    }

    fn lists<Offset: OffsetSizeTrait>(array: &dyn Array) -> PyResult<Self> {
        let lists = array.as_list::<Offset>();
        let offsets = lists.offsets().clone();
        let span = move |index: usize| offsets[index].as_usize()..offsets[index + 1].as_usize();
        Ok(Self::Lists(Box::new(span), Box::new(Column::new(lists.values())?)))
    }

    fn list_views<Offset: OffsetSizeTrait>(array: &dyn Array) -> PyResult<Self> {
        let lists = array.as_list_view::<Offset>();
        let (offsets, sizes) = (lists.offsets().clone(), lists.sizes().clone());
        let span = move |index: usize| {
            let start = offsets[index].as_usize();
            start..start + sizes[index].as_usize()
        };
        Ok(Self::Lists(Box::new(span), Box::new(Column::new(lists.values())?)))
    }
}

fn refusal(array: &dyn Array) -> PyErr {
    let found = array.data_type();
    PyTypeError::new_err(format!("expected numbers, strings or lists, not Arrow's {found}"))
}

trait Strings: Send + Sync {
    fn get(&self, index: usize) -> &[u8];
}

impl<T: ByteArrayType> Strings for GenericByteArray<T> {
    fn get(&self, index: usize) -> &[u8] {
        let offsets = self.value_offsets();
        let span = offsets[index].as_usize()..offsets[index + 1].as_usize();
        self.value_data().get(span).unwrap_or_default()
    }
}

impl<T: ByteViewType + ?Sized> Strings for GenericByteViewArray<T> {
    fn get(&self, index: usize) -> &[u8] {
        self.value(index).as_ref()
    }
}

impl Strings for FixedSizeBinaryArray {
    fn get(&self, index: usize) -> &[u8] {
        self.value(index)
    }
}
