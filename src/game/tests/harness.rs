//! An app with every plugin of the game, laid out on an imaginary screen.

use std::path::Path;
use std::time::Duration;

use bevy::input::InputPlugin;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, RequestRedraw, WindowCloseRequested, WindowEvent};
use bevy_egui::egui::{self, Event, PointerButton, Pos2};
use bevy_egui::{
    EguiContext, EguiInput, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext,
};

use crate::game::audio::sound::Sound;
use crate::game::log::Logged;
use crate::game::{add_game, scene};
use crate::library::{Launch, PackId, Store};
use crate::picture::Art;
use crate::worlds::{Agent, Choice, with_world};

pub struct Harness {
    pub app: App,
    /// For egui's next frame.
    pub events: Vec<Event>,
    /// Every piece of text on the screen, and its middle.
    pub texts: Vec<(String, Pos2)>,
    /// Every sound so far.
    pub sounds: Vec<Sound>,
    log: Vec<String>,
    is_awake: bool,
}

/// What bevy_egui would pass between the window and egui.
#[derive(Resource, Default)]
struct Screen {
    events: Vec<Event>,
    shapes: Vec<egui::epaint::ClippedShape>,
    wants_frame: bool,
}

fn lay_out(
    world: &mut World,
    contexts: &mut QueryState<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>,
) {
    let (mut context, mut input) = contexts.single_mut(world).unwrap();
    let context = context.get_mut().clone();
    let mut events = std::mem::take(&mut input.events);
    events.append(&mut world.resource_mut::<Screen>().events);
    let size = egui::vec2(1440.0, 900.0) / context.zoom_factor();
    let input = egui::RawInput {
        screen_rect: Some(egui::Rect::from_min_size(Pos2::ZERO, size)),
        events,
        predicted_dt: 0.1,
        ..default()
    };
    let mut output = context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    output.textures_delta.clear();
    let mut screen = world.resource_mut::<Screen>();
    screen.shapes = output.shapes;
    screen.wants_frame = context.has_requested_repaint();
}

fn collect_texts(shape: &egui::Shape, texts: &mut Vec<(String, Pos2)>) {
    match shape {
        egui::Shape::Text(text) => {
            texts.push((
                text.galley.text().to_owned(),
                text.visual_bounding_rect().center(),
            ));
        }
        egui::Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect_texts(shape, texts)),
        _ => {}
    }
}

impl Harness {
    pub fn open(home: &Path, launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                100,
            )))
            .init_resource::<Assets<Image>>()
            .init_resource::<Screen>()
            .add_message::<FileDragAndDrop>()
            .add_message::<WindowEvent>()
            .add_message::<WindowCloseRequested>()
            .add_message::<RequestRedraw>()
            .add_systems(PostUpdate, lay_out.in_set(EguiPostUpdateSet::EndPass));
        let window = Window {
            resolution: (1440, 900).into(),
            ..default()
        };
        app.world_mut().spawn((window, PrimaryWindow));
        add_game(&mut app, Store::open(home.to_owned()), launch);
        let mut harness = Self {
            app,
            events: Vec::new(),
            texts: Vec::new(),
            sounds: Vec::new(),
            log: Vec::new(),
            is_awake: true,
        };
        harness.frames(5);
        harness
    }

    pub fn playing(home: &Path, text: &str, agent: Option<Agent>) -> Self {
        let pack = crate::tests::pack(text);
        let level = pack.entries[0].playable().unwrap().clone();
        let agent = agent.map(
            |agent| with_world!(&level, world => Choice::checked(&**world, agent, None).unwrap()),
        );
        Self::open(
            home,
            Launch::Play {
                id: PackId::of_text(text),
                pack,
                index: 0,
                level,
                agent: agent.map(Into::into),
            },
        )
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    fn drain<M: Message>(&mut self) -> Vec<M> {
        self.world().resource_mut::<Messages<M>>().drain().collect()
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            let events = std::mem::take(&mut self.events);
            if !events.is_empty() {
                let window = Entity::PLACEHOLDER;
                self.world()
                    .write_message(WindowEvent::from(CursorEntered { window }));
            }
            self.world().resource_mut::<Screen>().events = events;
            self.app.update();
            let is_redrawn = !self.drain::<RequestRedraw>().is_empty();
            let sounds = self.drain::<Sound>();
            self.sounds.extend(sounds);
            let lines = self.drain::<Logged>();
            self.log.extend(lines.into_iter().map(|line| line.0));
            let screen = self.app.world().resource::<Screen>();
            self.is_awake = is_redrawn || screen.wants_frame;
            self.texts.clear();
            for clipped in &screen.shapes {
                collect_texts(&clipped.shape, &mut self.texts);
            }
        }
    }

    /// All that the panels painted in the last frame but their text.
    pub fn drawings(&self) -> Vec<egui::Shape> {
        let shapes = self.app.world().resource::<Screen>().shapes.iter();
        let shapes = shapes.map(|clipped| clipped.shape.clone());
        shapes
            .filter(|shape| !matches!(shape, egui::Shape::Text(_)))
            .collect()
    }

    pub fn egui(&mut self) -> egui::Context {
        let mut contexts = self
            .world()
            .query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
        contexts.single_mut(self.world()).unwrap().get_mut().clone()
    }

    pub fn is_awake(&self) -> bool {
        self.is_awake
    }

    /// As on macOS, where the game sees Cmd go down and gets no frame after the Q.
    pub fn quit_with_cmd_q(mut self) {
        self.send_key(KeyCode::SuperLeft, Key::Super, true);
        self.frames(1);
        self.world().write_message(AppExit::Success);
    }

    pub fn close_window(&mut self) {
        let window = Entity::PLACEHOLDER;
        self.world().write_message(WindowCloseRequested { window });
    }

    pub fn queue_drag(&mut self, from: Pos2, to: Pos2, button: PointerButton) {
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

    pub fn point_at(&mut self, at: Pos2) {
        self.events.push(Event::PointerMoved(at));
        self.frames(4);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.events.push(Event::PointerMoved(from));
        self.frames(1);
        self.queue_drag(from, to, PointerButton::Primary);
        self.frames(12);
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.drag(at, at);
    }

    pub fn find(&self, text: &str) -> Option<Pos2> {
        let exact = self.texts.iter().rfind(|shown| shown.0 == text);
        exact
            .or_else(|| self.texts.iter().find(|shown| shown.0.contains(text)))
            .map(|shown| shown.1)
    }

    /// Runs frames until the text is on the screen. Searches take real time, so this waits for them.
    pub fn see(&mut self, text: &str) -> Pos2 {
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

    pub fn falls_asleep(&mut self) -> bool {
        (0..5000).any(|_| {
            std::thread::sleep(Duration::from_millis(2));
            self.frames(1);
            !self.is_awake()
        })
    }

    pub fn click(&mut self, text: &str) {
        // egui places a floating card by its size in the frame before.
        self.see(text);
        self.frames(2);
        let at = self.see(text);
        self.click_at(at);
    }

    /// Where a drawing is on the boards, in reading order.
    pub fn spots(&mut self, art: Art) -> Vec<Pos2> {
        scene::spots(self.world(), art)
    }

    pub fn wins(&self) -> Vec<String> {
        self.log.clone()
    }
}

/// Ends the game as a player would.
impl Drop for Harness {
    fn drop(&mut self) {
        if !std::thread::panicking() && self.app.should_exit().is_none() {
            self.close_window();
            while self.app.should_exit().is_none() {
                self.frames(1);
            }
        }
    }
}
