//! The game without a window: Bevy's key messages in, egui laid out on an imaginary screen.

mod coaching;
mod editing;
mod frame_cost;
mod keeping_attempts;
mod keeping_packs;
mod monkey;
mod mouse;
mod playing;
mod slow_work;

use std::path::Path;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{WindowResized, WindowScaleFactorChanged};
use bevy_egui::egui::{self, Event, PointerButton, Pos2};

use super::stack::Game;
use crate::library::{Launch, PackId, Store};
use crate::picture::Art;
use crate::worlds::Agent;

const BOOP: &str = "Boop\n5 5\nP..#X\n...#.\n.B.#.\n.....\n..#..\n";
const TOWER: &str = "Tower\n#.........\n=====.====\n..........\n=.========\n......@...";
const CAVE: &str = "Cave\n. . . P\nW . . .\n. G . .\nS . . .";
const HOUSE: &str = r#"(version: 1, levels: [(title: "House", board: Mud(quest: (room: 3, carrying: [7]), rooms: [
    (id: 1, exits: [(dir: n, to: 2)]), (id: 2, items: [7], exits: [(dir: ne, to: 3)]), (id: 3)]))])"#;

struct Harness {
    app: App,
    context: egui::Context,
    events: Vec<Event>,
    /// Every piece of text on the screen, and its middle.
    texts: Vec<(String, Pos2)>,
}

impl Harness {
    fn open(home: &Path, launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, super::logic))
            .insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(
                Duration::from_millis(100),
            ))
            .add_message::<KeyboardInput>()
            .add_message::<KeyboardFocusLost>()
            .add_message::<FileDragAndDrop>()
            .add_message::<WindowResized>()
            .add_message::<WindowScaleFactorChanged>()
            .insert_non_send(Game::new(Store::open(home.to_owned()), launch));
        let mut harness = Self {
            app,
            context: egui::Context::default(),
            events: Vec::new(),
            texts: Vec::new(),
        };
        harness.frames(4);
        harness
    }

    fn playing(home: &Path, text: &str, agent: Option<Agent>) -> Self {
        let pack = crate::tests::pack(text);
        let level = pack.entries[0].playable().unwrap().clone();
        Self::open(
            home,
            Launch::Play {
                id: PackId::of_text(text),
                pack,
                index: 0,
                level,
                agent,
            },
        )
    }

    fn game(&mut self) -> &mut Game {
        self.app.world_mut().non_send_mut::<Game>().into_inner()
    }

    fn frames(&mut self, count: usize) {
        fn collect(shape: &egui::Shape, texts: &mut Vec<(String, Pos2)>) {
            match shape {
                egui::Shape::Text(text) => texts.push((
                    text.galley.text().to_owned(),
                    text.visual_bounding_rect().center(),
                )),
                egui::Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, texts)),
                _ => {}
            }
        }
        for _ in 0..count {
            self.app.update();
            let screen_rect = Some(egui::Rect::from_min_size(
                Pos2::ZERO,
                egui::vec2(1440.0, 900.0) / self.context.zoom_factor(),
            ));
            let input = egui::RawInput {
                screen_rect,
                events: std::mem::take(&mut self.events),
                predicted_dt: 0.1,
                ..Default::default()
            };
            let mut output = self
                .context
                .clone()
                .run_ui(input, |ui| self.game().show(ui));
            output.textures_delta.clear();
            self.texts.clear();
            output
                .shapes
                .iter()
                .for_each(|clipped| collect(&clipped.shape, &mut self.texts));
        }
    }

    /// Queues chords such as `Up`, `z` or `Ctrl+s`, as Bevy and bevy_egui would.
    fn queue(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            let keys: Vec<&str> = chord.split('+').collect();
            for (name, is_down) in keys
                .iter()
                .map(|name| (*name, true))
                .chain(keys.iter().map(|name| (*name, false)))
            {
                let named = [
                    ("Ctrl", Key::Control),
                    ("Shift", Key::Shift),
                    ("Up", Key::ArrowUp),
                    ("Down", Key::ArrowDown),
                    ("Left", Key::ArrowLeft),
                    ("Right", Key::ArrowRight),
                    ("Space", Key::Space),
                    ("Enter", Key::Enter),
                    ("Escape", Key::Escape),
                    ("Tab", Key::Tab),
                    ("End", Key::End),
                    ("Home", Key::Home),
                    ("PageUp", Key::PageUp),
                    ("PageDown", Key::PageDown),
                    ("Delete", Key::Delete),
                    ("F1", Key::F1),
                    ("F2", Key::F2),
                ];
                let logical_key = named
                    .into_iter()
                    .find(|pair| pair.0 == name)
                    .map_or(Key::Character(name.into()), |pair| pair.1);
                let control = if cfg!(target_os = "macos") {
                    KeyCode::SuperLeft
                } else {
                    KeyCode::ControlLeft
                };
                let key_code = [
                    ("Ctrl", control),
                    ("Shift", KeyCode::ShiftLeft),
                    ("w", KeyCode::KeyW),
                ]
                .into_iter()
                .find(|pair| pair.0 == name)
                .map_or(KeyCode::F35, |pair| pair.1);
                self.events
                    .extend(egui::Key::from_name(name).map(|key| Event::Key {
                        key,
                        physical_key: None,
                        pressed: is_down,
                        repeat: false,
                        modifiers: default(),
                    }));
                self.events
                    .extend((is_down && chord.len() == 1).then(|| Event::Text(chord.into())));
                let state = if is_down {
                    ButtonState::Pressed
                } else {
                    ButtonState::Released
                };
                self.app.world_mut().write_message(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window: Entity::PLACEHOLDER,
                });
            }
        }
    }

    /// All within one frame.
    fn press(&mut self, chords: &str) {
        self.queue(chords);
        self.frames(4);
    }

    fn queue_drag(&mut self, from: Pos2, to: Pos2, button: PointerButton) {
        let event = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: default(),
        };
        self.events.extend([
            Event::PointerMoved(from),
            event(from, true),
            Event::PointerMoved(to),
            event(to, false),
        ]);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.events.push(Event::PointerMoved(from));
        self.frames(1);
        self.queue_drag(from, to, PointerButton::Primary);
        self.frames(12);
    }

    fn click_at(&mut self, at: Pos2) {
        self.drag(at, at);
    }

    fn find(&self, text: &str) -> Option<Pos2> {
        let exact = self.texts.iter().rfind(|shown| shown.0 == text);
        exact
            .or_else(|| self.texts.iter().find(|shown| shown.0.contains(text)))
            .map(|shown| shown.1)
    }

    /// Runs frames until the text is on the screen. Searches take real time, so this waits for them.
    fn see(&mut self, text: &str) -> Pos2 {
        for _ in 0..6000 {
            if let Some(at) = self.find(text) {
                return at;
            }
            std::thread::sleep(Duration::from_millis(2));
            self.frames(1);
        }
        panic!(
            "{text:?} is not among {:?}",
            self.texts.iter().map(|shown| &shown.0).collect::<Vec<_>>()
        );
    }

    fn falls_asleep(&mut self) -> bool {
        (0..5000).any(|_| {
            std::thread::sleep(Duration::from_millis(2));
            self.frames(1);
            !self.context.has_requested_repaint()
        })
    }

    fn click(&mut self, text: &str) {
        // egui places a floating card by its size in the frame before.
        self.see(text);
        self.frames(2);
        let at = self.see(text);
        self.click_at(at);
    }

    /// Where a drawing is on the board, in the order that they were drawn.
    fn spots(&mut self, art: Art) -> Vec<Pos2> {
        self.game()
            .shell
            .quads
            .iter()
            .filter(|quad| quad.art == art)
            .map(|quad| super::board::pos(quad.area.centre()))
            .collect()
    }

    fn wins(&mut self) -> Vec<String> {
        self.game().shell.log.clone()
    }
}
