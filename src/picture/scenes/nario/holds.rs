//! What he stands on and climbs by, so that he never hangs in the air.

use glam::{Vec2, vec2};

use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::scenes::grid::centre_of;
use crate::worlds::Nario;
use crate::worlds::grid::{Cell, Dir};
use crate::worlds::nario::Tile;

/// A chute's rope hangs to one side, clear of its arrows.
const ROPE_BY_CHUTE: f32 = -0.24;

fn is_open(tower: &Nario, cell: Cell) -> bool {
    tower.grid.contains(cell) && tower.is_free(cell)
}

/// A square that is walled on both sides.
fn is_shaft(tower: &Nario, cell: Cell) -> bool {
    let is_walled = |dir: Dir| tower.step(cell, dir).is_none();
    is_open(tower, cell) && is_walled(Dir::Left) && is_walled(Dir::Right)
}

fn is_by_chute(tower: &Nario, cell: Cell) -> bool {
    [cell, cell.step(Dir::Up)]
        .map(|it| tower.grid.get(it))
        .contains(&Some(Tile::Chute))
}

/// Whether he holds on here, with no floor or plank under his feet.
pub fn is_clinging(tower: &Nario, cell: Cell) -> bool {
    let has_no_floor: bool = is_open(tower, cell.step(Dir::Down));
    match tower.grid[cell] {
        Tile::Chute => has_no_floor,
        Tile::Free | Tile::Brambles => has_no_floor && is_shaft(tower, cell),
        _ => false,
    }
}

/// What he climbs by in a square, if he can go up from it or must hold on in it.
fn hold_in(tower: &Nario, cell: Cell) -> Option<Art> {
    let above: Cell = cell.step(Dir::Up);
    if !is_open(tower, above) && !is_clinging(tower, cell) {
        return None;
    }
    Some(if is_by_chute(tower, cell) {
        Art::ClimbingRope
    } else if is_shaft(tower, cell) || is_shaft(tower, above) {
        Art::TowerLadder
    } else if cell.col % 3 == 1 {
        Art::ClimbingRope
    } else {
        Art::ClimbingVine
    })
}

/// Whether nothing stands in front of the wall here.
pub fn is_bare(tower: &Nario, cell: Cell) -> bool {
    matches!(tower.grid[cell], Tile::Free | Tile::Start) && hold_in(tower, cell).is_none()
}

/// For a square that is no obstacle. The floor of the square above is drawn with it.
pub fn draw(tower: &Nario, cell: Cell, picture: &mut Picture) {
    let at: Vec2 = centre_of(cell);
    let above: Cell = cell.step(Dir::Up);
    if tower.grid[cell] == Tile::Chute {
        picture.add(Layer::Ground, Art::Chute, at);
    }
    if tower.grid.get(above) == Some(Tile::Chute) && tower.grid[cell] != Tile::Chute {
        picture.add(Layer::Ground, Art::ChuteMouth, at);
    }
    if let Some(hold) = hold_in(tower, cell) {
        let shift: f32 = if is_by_chute(tower, cell) {
            ROPE_BY_CHUTE
        } else {
            0.0
        };
        picture.add(Layer::Ground, hold, at + vec2(shift, 0.0));
    }
    match tower.grid.get(above) {
        None | Some(Tile::Obstacle | Tile::Ledge) => {}
        Some(_) if is_clinging(tower, above) => {}
        Some(_) => {
            picture.add(Layer::Ground, Art::TowerPlank, at);
        }
    }
    if tower.grid[cell] == Tile::Brambles {
        picture
            .add(Layer::Ground, Art::Brambles, at)
            .mirrored((cell.row + cell.col) % 2 == 0);
    }
}
