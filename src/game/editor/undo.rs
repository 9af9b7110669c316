//! The steps that undo and redo go through.

pub(super) struct UndoStack<T> {
    done: Vec<T>,
    undone: Vec<T>,
}

impl<T> Default for UndoStack<T> {
    fn default() -> Self {
        Self { done: Vec::new(), undone: Vec::new() }
    }
}

impl<T> UndoStack<T> {
    /// Notes what it takes to undo a new change.
    pub(super) fn push(&mut self, step: T) {
        self.done.push(step);
        self.undone.clear();
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Gives the last step. `way_back` is what it takes to redo it, where that can be done.
    pub(super) fn undo(&mut self, way_back: Option<T>) -> Option<T> {
        let step = self.done.pop()?;
        self.undone.extend(way_back);
        Some(step)
    }

    /// Gives the last step that was undone. `way_back` is what it takes to undo it again.
    pub(super) fn redo(&mut self, way_back: T) -> Option<T> {
        let step = self.undone.pop()?;
        self.done.push(way_back);
        Some(step)
    }
}
