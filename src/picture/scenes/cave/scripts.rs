//! What the figures of a cave act out.

use crate::picture::cue::{Beat, Script};

pub const APPEAR: Script = &[Beat::at(0.0).unseen(), Beat::at(0.16)];

/// How long `LINGER` holds before it fades. A cue that starts in the past holds for less.
pub const LINGER_SECONDS: f32 = 3.0;
pub const LINGER: Script = &[
    Beat::at(0.0),
    Beat::at(LINGER_SECONDS),
    Beat::at(LINGER_SECONDS + 0.25).unseen(),
];

/// A flash that is gone for good.
pub const FLASH: Script = &[
    Beat::at(0.0).scaled(0.6).unseen(),
    Beat::at(0.1),
    Beat::at(0.7).scaled(1.3).unseen(),
];

/// The gold, tossed up and caught.
pub const SNATCH: Script = &[
    Beat::at(0.0).back(1.0).scaled(1.5),
    Beat::at(0.15).back(0.6).lifted(0.55).scaled(1.7),
    Beat::at(0.25).back(0.3).lifted(0.6).scaled(1.5),
    Beat::at(0.42),
];

/// The arrow flies, strikes the far wall, and quivers.
pub const MISS: Script = &[
    Beat::at(0.0).back(1.0),
    Beat::at(0.4),
    Beat::at(0.45).turned(0.16),
    Beat::at(0.52).turned(-0.12),
    Beat::at(0.59).turned(0.06),
    Beat::at(0.66),
];

/// The arrow flies, and is lost in the dark.
pub const HIT: Script = &[
    Beat::at(0.0).back(1.0),
    Beat::at(0.2).back(0.5),
    Beat::at(0.4).unseen(),
];

/// The explorer runs out over the pit, flails, and spins down out of sight.
pub const FALL: Script = &[
    Beat::at(0.0).back(1.0),
    Beat::at(0.1).back(0.4).lifted(0.16),
    Beat::at(0.2).lifted(0.14),
    Beat::at(0.3).lifted(0.16).turned(-0.22),
    Beat::at(0.4).lifted(0.14).turned(0.22),
    Beat::at(0.5).lifted(0.2).turned(-0.15).scaled(1.05),
    Beat::at(0.7).turned(1.2).scaled(0.65),
    Beat::at(0.95).lifted(-0.1).turned(4.0).scaled(0.3),
    Beat::at(1.2)
        .lifted(-0.14)
        .turned(7.0)
        .scaled(0.08)
        .unseen(),
];

/// The explorer stops short, starts back, and is snatched.
pub const COWER: Script = &[
    Beat::at(0.0).back(1.0),
    Beat::at(0.16).back(0.5),
    Beat::at(0.3).back(0.62).lifted(0.18),
    Beat::at(0.42).back(0.7).turned(0.1),
    Beat::at(0.52).back(0.7).turned(-0.1),
    Beat::at(0.64).back(0.7).turned(0.1),
    Beat::at(0.7).back(0.6).scaled(0.8),
    Beat::at(0.8).back(0.5).scaled(0.2).unseen(),
];

/// The Wumpus looms, rears, pounces and shakes its catch.
pub const LUNGE: Script = &[
    Beat::at(0.0).scaled(0.6).unseen(),
    Beat::at(0.2),
    Beat::at(0.5).back(-0.15).lifted(0.1).scaled(1.2),
    Beat::at(0.66).back(0.55).lifted(0.08).scaled(1.75),
    Beat::at(0.78).back(0.55).scaled(1.55).turned(0.18),
    Beat::at(0.9).back(0.45).scaled(1.4).turned(-0.18),
    Beat::at(1.1),
    Beat::at(1.2).unseen(),
];

/// It has eaten, and settles.
pub const GULP: Script = &[
    Beat::at(0.0),
    Beat::at(0.12).lifted(0.05).scaled(1.14),
    Beat::at(0.3),
];

/// The helmet is thrown clear, and bounces.
pub const TUMBLE: Script = &[
    Beat::at(0.0).back(1.0).lifted(0.2).turned(-6.3),
    Beat::at(0.18).back(0.7).lifted(0.55).turned(-4.2),
    Beat::at(0.3).back(0.5).lifted(0.5).turned(-2.8),
    Beat::at(0.5).back(0.15).turned(-0.6),
    Beat::at(0.6).back(0.07).lifted(0.08).turned(-0.3),
    Beat::at(0.7),
];
