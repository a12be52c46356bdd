//! Each board's sketch becomes lasting entities.

use std::cmp::Reverse;

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::board::{Board, Sketch};
use super::drift::Drift;
use super::ease::EaseTo;
use super::hop::Hop;
use super::sprites::{Double, Pose, RestPose, Stacker, Stage, Tier};
use super::view::BoardView;
use crate::game::frame::FrameStep;
use crate::picture::{Art, Layer, Life, Picture, PieceKind};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Pieces>();
    app.add_systems(Update, reconcile.in_set(FrameStep::Reconcile));
}

/// The keeper, Nario, the traveller or the explorer.
#[derive(Component)]
pub struct Hero;

/// A box in a warehouse.
#[derive(Component)]
pub struct Crate;

/// A room on a MUD's map.
#[derive(Component)]
pub struct Room;

/// A breeze, a stench or a glitter.
#[derive(Component)]
pub struct Percept;

/// The entities of a board's last sketch.
#[derive(Component, Default)]
pub struct Pieces {
    known: FxHashMap<Key, Piece>,
    /// How many sketches have been reconciled, and how many entities spawned.
    sketches: u64,
    spawned: u64,
}

/// What makes a figure the same one as in the sketch before.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    role: Role,
    kind: Option<PieceKind>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Hero,
    Double,
    Cued(Art, u32),
    Keyed(u32),
    /// The bits of its place.
    Drifting(Art, [u32; 2]),
    /// Its rank among the still figures of its layer and kind.
    Still(Layer, u32),
}

struct Piece {
    entity: Entity,
    pose: Pose,
    last_sketch: u64,
    serial: u64,
}

impl Pieces {
    pub fn clear(&mut self, commands: &mut Commands) {
        self.despawn_where(commands, |_| true);
    }

    fn despawn_where(&mut self, commands: &mut Commands, is_gone: impl Fn(&Piece) -> bool) {
        let mut gone: Vec<(Key, Piece)> =
            self.known.extract_if(|_, piece| is_gone(piece)).collect();
        // Bevy looks for a child from the end of its parent's list.
        gone.sort_unstable_by_key(|(_, piece)| Reverse(piece.serial));
        for (_, piece) in gone {
            commands.entity(piece.entity).try_despawn();
        }
    }
}

fn reconcile(
    mut commands: Commands,
    mut boards: Query<(Entity, &Sketch, &BoardView, &Stage, &mut Pieces)>,
    mut poses: Query<(&mut RestPose, &mut Pose)>,
) {
    for (board, sketch, view, stage, pieces) in &mut boards {
        if view.lens.is_none() {
            continue;
        }
        let pieces: &mut Pieces = pieces.into_inner();
        pieces.sketches += 1;
        for (key, pose) in keyed_poses(sketch) {
            let piece: &mut Piece = pieces.known.entry(key).or_insert_with(|| {
                let mut entity: EntityCommands =
                    commands.spawn((pose, RestPose(pose), stage.layers(), ChildOf(board)));
                equip(&mut entity, key, &pose);
                pieces.spawned += 1;
                Piece {
                    entity: entity.id(),
                    pose,
                    last_sketch: 0,
                    serial: pieces.spawned,
                }
            });
            piece.last_sketch = pieces.sketches;
            if piece.pose != pose
                && let Ok((mut rest, mut shown)) = poses.get_mut(piece.entity)
            {
                piece.pose = pose;
                rest.0 = pose;
                *shown = pose;
            }
        }
        let this_sketch: u64 = pieces.sketches;
        pieces.despawn_where(&mut commands, |piece| piece.last_sketch != this_sketch);
    }
}

fn keyed_poses(picture: &Picture) -> Vec<(Key, Pose)> {
    let mut stacker: Stacker = Stacker::new(Tier::Pieces);
    let mut ranks: FxHashMap<(Layer, Option<PieceKind>), u32> = FxHashMap::default();
    let mut poses: Vec<(Key, Pose)> = Vec::with_capacity(picture.figures.len() + 1);
    for &figure in &picture.figures {
        let role: Role = match figure.life {
            Life::Hero => Role::Hero,
            Life::Cued(cue) => Role::Cued(figure.art, cue.key),
            Life::Eases(key) => Role::Keyed(key),
            Life::Drifts => Role::Drifting(figure.art, figure.at.to_array().map(f32::to_bits)),
            Life::Still => {
                let rank: &mut u32 = ranks.entry((figure.layer, figure.kind)).or_default();
                *rank += 1;
                Role::Still(figure.layer, *rank)
            }
        };
        let pose: Pose = Pose {
            wrap: picture.wrap,
            ..stacker.stack(figure)
        };
        let kind: Option<PieceKind> = figure.kind;
        poses.push((Key { role, kind }, pose));
        if role == Role::Hero && picture.wrap.is_some() {
            let role: Role = Role::Double;
            poses.push((Key { role, kind: None }, pose));
        }
    }
    poses
}

/// Gives a new piece its motions and its marker.
fn equip(entity: &mut EntityCommands, key: Key, pose: &Pose) {
    let ease: EaseTo = EaseTo::new(&pose.figure);
    match key.role {
        Role::Hero => entity.insert((ease, Hop)),
        Role::Double => entity.insert((ease, Hop, Double)),
        Role::Cued(..) | Role::Keyed(_) => entity.insert(ease),
        Role::Drifting(..) => entity.insert(Drift::default()),
        Role::Still(..) => entity,
    };
    match key.kind {
        Some(PieceKind::Hero) => entity.insert(Hero),
        Some(PieceKind::Crate) => entity.insert(Crate),
        Some(PieceKind::Room) => entity.insert(Room),
        Some(PieceKind::Percept) => entity.insert(Percept),
        None => entity,
    };
}
