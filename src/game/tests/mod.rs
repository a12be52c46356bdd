//! The game without a window: the real plugins, with Bevy's messages in and egui's text out.

mod adventuring;
mod caving;
mod coaching;
mod editing;
mod exploring;
mod foreign_text;
mod frame_cost;
mod gamepad;
mod generating;
mod getting_about;
mod harness;
mod improving;
mod inspecting;
mod keeping_attempts;
mod keeping_packs;
mod keyboards;
mod lesson_making;
mod limits;
mod mapping;
mod menus;
mod monkey;
mod mouse;
mod own_agents;
mod own_heuristic;
mod own_work;
mod playing;
mod reverse;
mod shape;
mod slides;
mod slow_work;
mod sounds;
mod story;
mod towers;
mod tree;
mod typing;
mod unaided;
mod unproved_par;
mod views;
mod watching;
mod window_size;

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, PointerButton, Pos2};

use crate::library::Launch;
use crate::picture::Art;
use crate::worlds::Agent;
use harness::Harness;

const BOOP: &str = "Boop\n5 5\nP..#X\n...#.\n.B.#.\n.....\n..#..\n";
const TOWER: &str = "Tower\n#.........\n=====.====\n..........\n=.========\n......@...";
const CAVE: &str = "Cave\n. . . P\nW . . .\n. G . .\nS . . .";
const HOUSE: &str = r#"(version: 1, levels: [(title: "House", board: Mud(quest: (room: 3, carrying: [7]), rooms: [
    (id: 1, exits: [(dir: n, to: 2)]), (id: 2, items: [7], exits: [(dir: ne, to: 3)]), (id: 3)]))])"#;
