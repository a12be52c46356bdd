//! The parts of the warehouse that a night's work passes through.

const LEVELS_A_SETTING: u64 = 10;

/// Where in the warehouse a level is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Setting {
    #[default]
    Dock,
    ColdStore,
    Cellar,
    Loft,
}

impl Setting {
    pub const ALL: [Setting; 4] = [Self::Dock, Self::ColdStore, Self::Cellar, Self::Loft];

    /// For the level with this many before it. Neither its squares nor the levels after it count,
    /// so it holds still while the level is edited.
    pub fn after(levels: u64) -> Self {
        let turn: u64 = levels / LEVELS_A_SETTING % Self::ALL.len() as u64;
        Self::ALL[turn as usize]
    }
}
