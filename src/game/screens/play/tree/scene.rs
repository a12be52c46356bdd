//! What one frame shows of a tree, and in how much detail.

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::play::tree::{CELL, Camera, Fate, Node, Tree};

/// A node's card at its usual size, and the picture on it.
pub const CARD: Vec2 = vec2(138.0, 160.0);
pub const PORTRAIT: Vec2 = vec2(130.0, 96.0);
/// Nodes that are closer than this many points are drawn as one.
pub const SPECK: f32 = 3.0;

/// How much is drawn of each node, from far to near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Specks,
    Signs,
    /// A picture, and the one value that the agent goes by.
    Pictures,
    Cards,
}

impl Detail {
    pub fn of(camera: Camera) -> Self {
        match camera.zoom() {
            0.86.. => Self::Cards,
            0.38.. => Self::Pictures,
            _ if camera.pitch.min_element() >= 8.0 => Self::Signs,
            _ => Self::Specks,
        }
    }
}

pub struct Scene<'a> {
    pub tree: &'a Tree,
    pub camera: Camera,
    pub rect: Rect,
    pub step: u64,
    pub detail: Detail,
    pub seen: Vec<(&'a Node, Fate)>,
}

impl<'a> Scene<'a> {
    pub fn new(tree: &'a Tree, camera: Camera, rect: Rect, step: u64) -> Self {
        let grain: DVec2 = f64::from(SPECK) / camera.pitch;
        Self {
            tree,
            camera,
            rect,
            step,
            detail: Detail::of(camera),
            seen: tree.seen(camera.window(precise(rect.size())), grain, step),
        }
    }

    pub fn at(&self, point: DVec2) -> Pos2 {
        let offset: DVec2 = self.camera.to_screen(point);
        self.rect.center() + vec2(offset.x as f32, offset.y as f32)
    }

    pub fn zoom(&self) -> f32 {
        self.camera.zoom() as f32
    }

    /// The size of a node.
    pub fn size(&self) -> Vec2 {
        let pitch: f32 = self.camera.pitch.min_element() as f32;
        match self.detail {
            Detail::Specks => Vec2::splat((0.8 * pitch).max(SPECK)),
            Detail::Signs => Vec2::splat((0.74 * pitch).min(0.24 * CELL.x as f32)),
            Detail::Pictures | Detail::Cards => CARD * self.zoom(),
        }
    }

    pub fn rect_of(&self, node: &Node) -> Rect {
        Rect::from_center_size(self.at(node.at), self.size())
    }

    /// Those of the seen nodes of which more than the edge shows.
    pub fn in_view(&self) -> impl Iterator<Item = (&'a Node, Fate)> {
        let seen = self.seen.iter().copied();
        seen.filter(|(node, _)| self.rect.intersects(self.rect_of(node)))
    }

    /// The node under the pointer, or within a few points of it.
    pub fn node_at(&self, pointer: Pos2) -> Option<&'a Node> {
        let distance = |node: &&Node| self.at(node.at).distance_sq(pointer);
        self.seen
            .iter()
            .map(|&(node, _)| node)
            .filter(|node| self.rect_of(node).expand(5.0).contains(pointer))
            .min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }
}

pub fn precise(vector: Vec2) -> DVec2 {
    dvec2(f64::from(vector.x), f64::from(vector.y))
}
