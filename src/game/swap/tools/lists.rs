//! Placing exits, portals, spouts and treasures.

use crate::game::editor::{ListEditor, Pick, Picker};
use crate::game::fields::{Field, NumberField, NumberRange};
use crate::game::words::{Phrase, say};
use crate::level::{Draft, Listed, limits};
use crate::rules::swap::{Area, MAX_KINDS, Piece, Portal, Power, Spout, Spouted, Token, Treasure};
use crate::rules::{Cell, Kind};

const USUAL_EVERY: u16 = 12;
const SPECIALS: [Power; 3] = [Power::Row, Power::Column, Power::Bomb];

pub(super) fn editors() -> [ListEditor; 4] {
    let add = |prompt, pick| Picker { label: say!("add"), prompt, pick };
    let hidden = Picker {
        label: say!("add-hidden"),
        prompt: say!("pick-hidden-treasure"),
        pick: Pick::Two(|draft, one, other| bury(draft, Area::between(one, other), false)),
    };
    let placed = Pick::Two(|draft, one, other| bury(draft, Area::between(one, other), true));
    let spouts =
        list::<Spout>(say!("list-spouts"), [add(say!("pick-spout"), Pick::One(add_spout))]);
    [
        list::<Cell>(say!("list-exits"), [add(say!("pick-exit"), Pick::One(toggle_exit))]),
        list::<Portal>(say!("list-portals"), [add(say!("pick-portal"), Pick::Two(add_portal))]),
        ListEditor { fields: |index| vec![spout_piece(index), spout_every(index)], ..spouts },
        list::<Treasure>(say!("list-treasures"), [add(say!("pick-treasure"), placed), hidden]),
    ]
}

/// An item of a list, as its line in the workbench tells it.
trait Described: Listed {
    fn line(self) -> Phrase;
}

impl Described for Cell {
    fn line(self) -> Phrase {
        self.to_string().into()
    }
}

impl Described for Portal {
    fn line(self) -> Phrase {
        format!("{} → {}", self.from, self.to).into()
    }
}

impl Described for Spout {
    fn line(self) -> Phrase {
        say!("spout-in", column = u32::from(self.column))
    }
}

impl Described for Treasure {
    fn line(self) -> Phrase {
        let size = format!("{} × {}", self.size.columns, self.size.rows);
        match self.at {
            Some(at) => say!("treasure-at", size = size, at = at.to_string()),
            None => say!("treasure-hidden", size = size),
        }
    }
}

fn list<T: Described>(title: Phrase, pickers: impl Into<Vec<Picker>>) -> ListEditor {
    ListEditor {
        title,
        pickers: pickers.into(),
        lines: |draft| draft.list().into_iter().map(T::line).collect(),
        fields: |_| Vec::new(),
        remove: Draft::remove_item::<T>,
    }
}

/// Adds `new`, in place of the items that it could not stand beside.
fn put<T: Listed>(draft: &mut Draft, new: T, clashes: impl Fn(T) -> bool) {
    while let Some(index) = draft.list().into_iter().position(&clashes) {
        draft.remove_item::<T>(index);
    }
    let items = [draft.list(), vec![new]].concat();
    draft.set_list(&items);
}

fn toggle_exit(draft: &mut Draft, cell: Cell) {
    match draft.list::<Cell>().iter().position(|&exit| exit == cell) {
        Some(index) => draft.remove_item::<Cell>(index),
        None => put(draft, cell, |_| false),
    }
}

fn add_portal(draft: &mut Draft, from: Cell, to: Cell) {
    if from != to {
        put(draft, Portal { from, to }, |old| old.from == from || old.to == to);
    }
}

fn add_spout(draft: &mut Draft, cell: Cell) {
    let column = cell.column;
    put(draft, Spout { column, piece: Spouted::Dealt(Power::Row), every: USUAL_EVERY }, |_| false);
}

/// A treasure lies under ice, so `area` gets ice where it has none.
fn bury(draft: &mut Draft, area: Area, is_placed: bool) {
    let tokens = draft.swap_tokens();
    let mut words = draft.words();
    for cell in
        area.cells().filter(|&cell| tokens[cell].content.is_floor() && tokens[cell].ice == 0)
    {
        words[cell] = Token { ice: 1, ..tokens[cell] }.to_string();
    }
    draft.set_words(&words);
    let overlaps = |old: Area| old.cells().any(|cell| area.cells().any(|own| own == cell));
    let treasure = Treasure { at: is_placed.then_some(area.at), size: area.size };
    put(draft, treasure, |old| is_placed && old.area().is_some_and(overlaps));
}

fn spout(draft: &Draft, index: usize) -> Option<Spout> {
    draft.list().get(index).copied()
}

fn change_spout(draft: &mut Draft, index: usize, change: impl FnOnce(&mut Spout)) {
    let mut spouts = draft.list::<Spout>();
    if let Some(spout) = spouts.get_mut(index) {
        change(spout);
        draft.set_list(&spouts);
    }
}

fn spout_piece(index: usize) -> Field<Draft> {
    let others = [Piece::Prism, Piece::Pearl, Piece::Barrel { hits: 1 }, Piece::Barrel { hits: 2 }];
    let gems = [Power::Plain]
        .into_iter()
        .chain(SPECIALS)
        .flat_map(|power| Kind::first(MAX_KINDS).map(move |kind| Piece::Gem(kind, power)));
    let typed = others.into_iter().chain(gems).map(Spouted::Typed);
    let pieces = Vec::from_iter(SPECIALS.map(Spouted::Dealt).into_iter().chain(typed));
    let read = move |draft: &Draft| {
        let word = spout(draft, index).map(|spout| Token::from(spout.piece.content()).to_string());
        piece_name(&word.unwrap_or_default())
    };
    Field::new(say!("field-piece"), read, move |draft, adjust| {
        change_spout(draft, index, |spout| {
            spout.piece = adjust.among(&pieces, &spout.piece);
        });
    })
}

fn piece_name(word: &str) -> Phrase {
    let piece = match word {
        "?-" => "row",
        "?|" => "column",
        "?+" => "bomb",
        "*" => "prism",
        "p" => "pearl",
        "b" => "barrel",
        "bb" => "strong-barrel",
        _ => "gem",
    };
    say!("spout-piece", piece = piece, word = word)
}

fn spout_every(index: usize) -> Field<Draft> {
    let get = move |draft: &Draft| Some(u32::from(spout(draft, index)?.every));
    let set = move |draft: &mut Draft, every: Option<u32>| {
        change_spout(draft, index, |spout| {
            spout.every = every.map_or(spout.every, |every| every as u16)
        });
    };
    NumberField::new(NumberRange::new(limits::Every::RANGE, USUAL_EVERY.into()), get, set)
        .field(say!("field-every"), Phrase::default())
}
