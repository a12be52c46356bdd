//! What a room looks like: its terrain, told a little more finely by its name or its zone's.

use super::inks::mentions;
use crate::worlds::mud::{Mud, Room, Terrain};

const SANDY: &[&str] = &[
    "desert", "dunes", "dune", "sand", "sands", "sandy", "beach", "pans",
];
const PLANKED: &[&str] = &[
    "bridge",
    "footbridge",
    "quay",
    "jetty",
    "pier",
    "dock",
    "docks",
    "wharf",
    "landing",
    "mole",
    "slipway",
    "steps",
    "stairs",
    "causeway",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landscape {
    Indoors,
    Street,
    Field,
    Desert,
    Forest,
    Hills,
    Mountain,
    Water,
    /// Water with boards over it.
    Pier,
    Cave,
    Air,
}

impl Landscape {
    pub fn of(mud: &Mud, room: &Room) -> Self {
        let is_sandy = || {
            let zone: &str = mud.realm().zone_name(room.zone).unwrap_or_default();
            mentions(&room.name, SANDY) || mentions(zone, SANDY)
        };
        match room.terrain {
            Terrain::Field | Terrain::Hills if is_sandy() => Self::Desert,
            Terrain::Water if mentions(&room.name, PLANKED) => Self::Pier,
            Terrain::Indoors => Self::Indoors,
            Terrain::Street => Self::Street,
            Terrain::Field => Self::Field,
            Terrain::Forest => Self::Forest,
            Terrain::Hills => Self::Hills,
            Terrain::Mountain => Self::Mountain,
            Terrain::Water => Self::Water,
            Terrain::Cave => Self::Cave,
            Terrain::Air => Self::Air,
        }
    }

    pub fn is_wet(self) -> bool {
        matches!(self, Self::Water | Self::Pier)
    }
}
