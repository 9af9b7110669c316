//! What a field is: how it reads some content `C`, and how it changes that.

use std::sync::Arc;

use super::range::NumberRange;
use crate::game::art::Art;
use crate::game::widgets::Adjust;
use crate::game::words::{Phrase, say};
use crate::level::limits;
use crate::rules::Size;

pub(super) type Getter<C, T> = Arc<dyn Fn(&C) -> T + Send + Sync>;
pub(super) type Setter<C, T> = Arc<dyn Fn(&mut C, T) + Send + Sync>;

/// A setting that is stepped up and down.
pub(crate) struct Field<C: 'static> {
    pub(crate) label: Phrase,
    pub(crate) icon: Option<Art>,
    pub(crate) read: Getter<C, Phrase>,
    pub(crate) step: Setter<C, Adjust>,
    /// The number that can be typed in its place.
    pub(crate) number: Option<NumberField<C>>,
    /// Whether the content as it stands has any use for it.
    pub(crate) applies: Getter<C, bool>,
}

impl<C> Field<C> {
    pub(crate) fn new(
        label: Phrase,
        read: impl Fn(&C) -> Phrase + Send + Sync + 'static,
        step: impl Fn(&mut C, Adjust) + Send + Sync + 'static,
    ) -> Self {
        Self {
            label,
            icon: None,
            read: Arc::new(read),
            step: Arc::new(step),
            number: None,
            applies: Arc::new(|_| true),
        }
    }

    pub(crate) fn only_if(self, applies: impl Fn(&C) -> bool + Send + Sync + 'static) -> Self {
        Self { applies: Arc::new(applies), ..self }
    }

    /// A level's time limit.
    pub(crate) fn seconds(get: fn(&C) -> Option<u32>, set: fn(&mut C, Option<u32>)) -> Self {
        let range = NumberRange::new(limits::Seconds::RANGE, 120).by(15);
        NumberField::new(range, get, set).field(say!("field-seconds"), say!("no-limit"))
    }

    /// A board's columns and rows. It never gets smaller than one `step`.
    pub(crate) fn size(
        step: u8,
        max_side: u8,
        get: fn(&C) -> Size,
        set: fn(&mut C, Size),
    ) -> [Self; 2] {
        let range = NumberRange::new(step.into()..=max_side.into(), step.into()).by(step.into());
        let side = |label, side_of: fn(&mut Size) -> &mut u8| {
            let get_side = move |content: &C| Some(u32::from(*side_of(&mut get(content))));
            let set_side = move |content: &mut C, length: Option<u32>| {
                if let Some(length) = length {
                    let mut size = get(content);
                    *side_of(&mut size) = length as u8;
                    set(content, size);
                }
            };
            NumberField::new(range, get_side, set_side).field(label, Phrase::default())
        };
        [
            side(say!("field-columns"), |size| &mut size.columns),
            side(say!("field-rows"), |size| &mut size.rows),
        ]
    }
}

/// A number, which may be left out.
pub(crate) struct NumberField<C: 'static> {
    pub(super) range: NumberRange,
    pub(super) get: Getter<C, Option<u32>>,
    pub(super) set: Setter<C, Option<u32>>,
}

impl<C> Clone for NumberField<C> {
    fn clone(&self) -> Self {
        Self { range: self.range, get: self.get.clone(), set: self.set.clone() }
    }
}

impl<C> NumberField<C> {
    pub(crate) fn new(
        range: NumberRange,
        get: impl Fn(&C) -> Option<u32> + Send + Sync + 'static,
        set: impl Fn(&mut C, Option<u32>) + Send + Sync + 'static,
    ) -> Self {
        Self { range, get: Arc::new(get), set: Arc::new(set) }
    }

    /// `absent` says what leaving it out means.
    pub(crate) fn field(self, label: Phrase, absent: Phrase) -> Field<C> {
        let shown = self.get.clone();
        let read = move |content: &C| shown(content).map_or_else(|| absent.clone(), Phrase::from);
        let Self { range, get, set } = self.clone();
        let step =
            move |content: &mut C, adjust| set(content, range.adjusted(get(content), adjust));
        Field { number: Some(self), ..Field::new(label, read, step) }
    }
}

/// A setting that is on or off.
pub(crate) struct SwitchField<C: 'static> {
    pub(super) label: Phrase,
    pub(super) get: Getter<C, bool>,
    pub(super) set: Setter<C, bool>,
}

impl<C> SwitchField<C> {
    pub(crate) fn new(
        label: Phrase,
        get: impl Fn(&C) -> bool + Send + Sync + 'static,
        set: impl Fn(&mut C, bool) + Send + Sync + 'static,
    ) -> Self {
        Self { label, get: Arc::new(get), set: Arc::new(set) }
    }
}

/// A text, which may be left out.
pub(crate) struct LineField<C: 'static> {
    pub(super) get: Getter<C, Option<String>>,
    pub(super) set: Setter<C, Option<String>>,
    /// What is shown while it is left out.
    pub(super) blank: Phrase,
    /// How many letters of it are shown.
    pub(super) room: usize,
}

impl<C> LineField<C> {
    pub(crate) fn new(
        blank: Phrase,
        room: usize,
        get: impl Fn(&C) -> Option<String> + Send + Sync + 'static,
        set: impl Fn(&mut C, Option<String>) + Send + Sync + 'static,
    ) -> Self {
        Self { get: Arc::new(get), set: Arc::new(set), blank, room }
    }
}
