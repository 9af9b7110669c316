//! From a level's description to its text: which fields are written, and in what order.

use super::spec::LevelSpec;
use super::writer::{Writer, line_as_ron, stars_as_ron};

impl LevelSpec {
    /// The content of a file for this level, laid out as the campaigns' files are.
    pub(crate) fn text(&self) -> String {
        self.written().text
    }

    pub(super) fn written(&self) -> Writer {
        let Self { name, id, seconds, stars, hints, teach, first_move, mode } = self;
        let mut writer = Writer::open(self.mode().word());
        writer.field("name", name.as_deref().and_then(line_as_ron));
        writer.field("id", id.as_deref().and_then(line_as_ron));
        writer.field("teach", teach.as_deref().and_then(line_as_ron));
        writer.field("first_move", first_move.map(|first| format!("\"{first}\"")));
        mode.write_board_and_rules(&mut writer);
        writer.field("hints", *hints);
        mode.write_limits(&mut writer);
        writer.field("seconds", *seconds);
        writer.field("stars", stars.map(stars_as_ron));
        writer.close();
        writer
    }
}
