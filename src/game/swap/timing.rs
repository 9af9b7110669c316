//! When things are shown within a step: blasts go off one after another, and each spreads outwards.

use crate::rules::Cell;
use crate::rules::swap::{Area, Blast, Event};

/// Seconds in which honey flows to a cell, and for which a found treasure is held up to be seen.
pub(super) const HONEY_FLOWS: f32 = 0.16;
pub(super) const TREASURE_RISES: f32 = 0.6;

pub(super) struct Timing {
    pub(super) blasts: Vec<Firing>,
}

pub(super) struct Firing {
    pub(super) from: Cell,
    pub(super) blast: Blast,
    pub(super) delay: f32,
}

impl Timing {
    pub(super) fn of(events: &[Event]) -> Self {
        // Gems that a prism has changed are seen for a moment before they go off.
        let has_changed = events.iter().any(|event| matches!(event, Event::Became(..)));
        let mut blasts = Vec::new();
        for &event in events {
            if let Event::Fired { from, blast } = event {
                let start = if has_changed && !matches!(blast, Blast::Kind(_)) { 0.4 } else { 0.0 };
                blasts.push(Firing {
                    from,
                    blast,
                    delay: start + (0.09 * blasts.len() as f32).min(0.6),
                });
            }
        }
        Self { blasts }
    }

    /// Seconds until what happens to `cell` is shown. A special stays until it has gone off itself.
    pub(super) fn reaching(&self, cell: Cell) -> f32 {
        let own = self
            .blasts
            .iter()
            .filter(|firing| firing.from == cell)
            .map(|firing| firing.delay)
            .reduce(f32::max);
        let arrivals = |is_aimed: bool| {
            let passing = self.blasts.iter().filter(move |firing| firing.passes(cell) == is_aimed);
            passing
                .map(|firing| firing.delay + 0.06 + 0.025 * firing.from.distance(cell) as f32)
                .reduce(f32::min)
        };
        own.or_else(|| arrivals(true)).or_else(|| arrivals(false)).unwrap_or(0.0)
    }

    pub(super) fn reaching_all(&self, area: Area) -> f32 {
        area.cells().map(|cell| self.reaching(cell)).fold(0.0, f32::max)
    }
}

impl Firing {
    /// Whether its beam or ring is drawn over `cell`. A prism's rays go anywhere.
    fn passes(&self, cell: Cell) -> bool {
        let rows = self.from.row.abs_diff(cell.row);
        let columns = self.from.column.abs_diff(cell.column);
        match self.blast {
            Blast::Row => rows == 0,
            Blast::Column => columns == 0,
            Blast::Cross | Blast::WideCross => rows.min(columns) <= 1,
            Blast::Around(steps) => rows + columns <= steps,
            Blast::Kind(_) | Blast::Everything => false,
        }
    }
}
