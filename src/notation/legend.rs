//! Other people's characters for our cells.

use crate::ArgumentError;

/// Maps other characters onto the notation's.
///
/// It applies before anything else and is case-sensitive, and its characters are never stripped.
///
/// ```
/// let mut legend = ricochet_robot::Legend::default();
/// legend.insert('#', 'D')?;
/// legend.insert('S', 'R')?;
/// assert_eq!(legend.parse("S.#\n..G")?.to_string(), "R.D\n..G");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Legend {
    /// By code point.
    cells: Vec<Option<u8>>,
}

impl Legend {
    /// Reads `from` as the cell `to`.
    ///
    /// # Errors
    ///
    /// When `to` is not one of `.`, `D`, `R`, `G` and `1` to `9`, or `from` ends a line.
    pub fn insert(&mut self, from: char, to: char) -> Result<(), ArgumentError> {
        if matches!(from, '\n' | '\r') {
            let message = "The legend maps a line break, which ends a row. Remove that entry.";
            return Err(ArgumentError::new(message));
        }
        if !matches!(to, '.' | 'D' | 'R' | 'G' | '1'..='9') {
            return Err(ArgumentError::new(format!(
                "The legend maps \"{from}\" to \"{to}\", which is no cell. Use . D R G or 1 to 9."
            )));
        }
        let index = from as usize;
        self.cells.resize(self.cells.len().max(index + 1), None);
        self.cells[index] = Some(to as u8);
        Ok(())
    }

    pub(super) fn get(&self, from: char) -> Option<u8> {
        *self.cells.get(from as usize)?
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }
}
