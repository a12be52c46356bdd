//! What each setting of the warehouse is made of.

use crate::picture::art::Art;
use crate::picture::palette::Colour;
use crate::worlds::sokoban::Setting;

/// The drawings and the colours of one setting.
pub struct Decor {
    pub floor: Art,
    pub wall_top: Art,
    pub wall_front: Art,
    pub lit_edge: Colour,
    pub dark_edge: Colour,
    pub lamp: Art,
    pub lamplight: Colour,
    /// Set into the front of a wall.
    pub fixture: Art,
    /// Stands on top of a wall.
    pub ornament: Art,
    /// The glow that the building stands in.
    pub air: Colour,
    /// Strewn about outside.
    pub scenery: Art,
    /// Glints, snow, grit or stars.
    pub specks: Colour,
    /// There is one, beside the building.
    pub landmark: Option<Art>,
}

const DOCK: Decor = Decor {
    floor: Art::Floor,
    wall_top: Art::WallTop,
    wall_front: Art::WallFront,
    lit_edge: Colour::hex(0xc0ab93),
    dark_edge: Colour::hex(0x86725f),
    lamp: Art::WallLamp,
    lamplight: Colour::hex(0xffc070),
    fixture: Art::DockShutter,
    ornament: Art::DockGull,
    air: Colour::hex(0x1c5a8c).faded(0.6),
    scenery: Art::DockWaves,
    specks: Colour::hex(0x7fb4d6).faded(0.3),
    landmark: Some(Art::DockBoat),
};

const COLD_STORE: Decor = Decor {
    floor: Art::ColdFloor,
    wall_top: Art::ColdWallTop,
    wall_front: Art::ColdWallFront,
    lit_edge: Colour::hex(0xdcecf5),
    dark_edge: Colour::hex(0x84a2ba),
    lamp: Art::ColdLamp,
    lamplight: Colour::hex(0xb8dcff).faded(0.8),
    fixture: Art::ColdFan,
    ornament: Art::ColdPipes,
    air: Colour::hex(0x4a6488).faded(0.5),
    scenery: Art::ColdFir,
    specks: Colour::hex(0xe6f2fa).faded(0.7),
    landmark: None,
};

const CELLAR: Decor = Decor {
    floor: Art::CellarFloor,
    wall_top: Art::CellarWallTop,
    wall_front: Art::CellarWallFront,
    lit_edge: Colour::hex(0xa69fa8),
    dark_edge: Colour::hex(0x5a5460),
    lamp: Art::CellarCandles,
    lamplight: Colour::hex(0xffa04d),
    fixture: Art::CellarRack,
    ornament: Art::CellarBottles,
    air: Colour::hex(0x5c3a24).faded(0.55),
    scenery: Art::CellarRocks,
    specks: Colour::hex(0x8a6c54).faded(0.4),
    landmark: None,
};

const LOFT: Decor = Decor {
    floor: Art::LoftFloor,
    wall_top: Art::LoftWallTop,
    wall_front: Art::LoftWallFront,
    lit_edge: Colour::hex(0xb4a7c4),
    dark_edge: Colour::hex(0x625676),
    lamp: Art::WallLamp,
    lamplight: Colour::hex(0xffcf9a),
    fixture: Art::LoftWindow,
    ornament: Art::LoftCat,
    air: Colour::hex(0x74407a).faded(0.55),
    scenery: Art::LoftCloud,
    specks: Colour::hex(0xfff0d0).faded(0.7),
    landmark: None,
};

impl Decor {
    pub fn of(setting: Setting) -> &'static Self {
        match setting {
            Setting::Dock => &DOCK,
            Setting::ColdStore => &COLD_STORE,
            Setting::Cellar => &CELLAR,
            Setting::Loft => &LOFT,
        }
    }
}
