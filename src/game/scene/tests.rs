//! Boards without a window, laid out by egui on an imaginary screen.

use std::sync::Arc;

use bevy::ecs::entity_disabling::Disabled;
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiPostUpdateSet;
use bevy_egui::egui::{self, Event, PointerButton, Pos2, pos2};

use super::sprites::Pose;
use super::*;
use crate::game::frame::{self, Clock, FrameStep};
use crate::game::ui::theme;
use crate::picture::{Art, Drawable, Picture, View};
use crate::play::{Attempt, Mover};
use crate::tests::level;
use crate::worlds::grid::Dir;
use crate::worlds::wumpus::Action;
use crate::worlds::{Insight, Nario, Sokoban, Wumpus};

const WAREHOUSE: &str = "#######\n#@$  .#\n# $  .#\n#######";
const TOWER: &str = "Tower\n#.........\n=====.====\n@.........";
const CAVE: &str = "Cave\n. . W G\nP . . .\n. . . .\nS . P .";

#[derive(Component)]
struct Played<W: Drawable>(Attempt<W>);

#[derive(Resource)]
struct Screen {
    context: egui::Context,
    rect: Option<egui::Rect>,
    events: Vec<Event>,
}

#[derive(Resource, Default)]
struct Heard(Vec<Gesture>);

fn frame_boards<W: Drawable + Insight>(mut boards: Query<(&Played<W>, &mut Framing)>) {
    for (Played(attempt), mut framing) in &mut boards {
        *framing = Framing::on(
            &*attempt.world,
            attempt.world.glimpse(attempt.state()).place,
        );
    }
}

fn draw_boards<W: Drawable>(mut boards: Query<(&Played<W>, &mut Sketch)>) {
    for (Played(attempt), mut sketch) in &mut boards {
        let view = View {
            attempt: Some(attempt),
            is_revealed: false,
        };
        attempt.world.draw_pieces(&view, &mut sketch);
    }
}

fn lay_out(
    mut screen: ResMut<Screen>,
    mut layout: BoardLayout,
    boards: Query<Entity, With<Board>>,
) {
    let input = egui::RawInput {
        events: std::mem::take(&mut screen.events),
        ..default()
    };
    let mut output = screen.context.run_ui(input, |ui| {
        for (board, rect) in boards.iter().zip(screen.rect) {
            layout.show(ui, board, rect);
        }
    });
    output.textures_delta.clear();
}

fn listen(mut pointings: MessageReader<Pointed>, mut heard: ResMut<Heard>) {
    heard
        .0
        .extend(pointings.read().map(|pointed| pointed.gesture));
}

struct Rig {
    app: App,
    board: Entity,
}

impl Rig {
    fn new<W: Drawable + Insight>(world: Arc<W>) -> Self {
        let context = egui::Context::default();
        theme::apply(&context);
        let rect = Some(egui::Rect::from_min_max(
            pos2(100.0, 50.0),
            pos2(900.0, 650.0),
        ));
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, frame::plugin, plugin))
            .init_resource::<Assets<Image>>()
            .init_resource::<Heard>()
            .insert_resource(Clock {
                seconds: 0.05,
                animation_seconds: 0.05,
            })
            .insert_resource(Screen {
                context,
                rect,
                events: Vec::new(),
            })
            .add_systems(Update, frame_boards::<W>.in_set(FrameStep::Frame))
            .add_systems(Update, draw_boards::<W>.in_set(FrameStep::Draw))
            .add_systems(PostUpdate, lay_out.in_set(EguiPostUpdateSet::EndPass))
            .add_systems(Last, listen);
        let board = app.world_mut().spawn(Board::new(BoardKind::Played)).id();
        let mut rig = Self { app, board };
        rig.show(world);
        rig.settle();
        rig
    }

    fn board(&mut self) -> EntityWorldMut<'_> {
        self.app.world_mut().entity_mut(self.board)
    }

    fn screen(&mut self) -> Mut<'_, Screen> {
        self.app.world_mut().resource_mut()
    }

    fn show<W: Drawable + Insight>(&mut self, world: Arc<W>) {
        self.board()
            .insert((ShownLevel(world.clone()), Played(Attempt::new(world))));
    }

    fn play<W: Drawable + Insight>(&mut self, action: W::Action) {
        let mut board = self.board();
        let mut played = board.get_mut::<Played<W>>().unwrap();
        played.0.play(action, Mover::Recording).unwrap();
        self.app.update();
    }

    fn is_moving(&mut self) -> bool {
        let ask = |motions: Motions| motions.is_anything_moving();
        self.app.world_mut().run_system_once(ask).unwrap()
    }

    fn settle(&mut self) {
        for _ in 0..100 {
            self.app.update();
            if !self.is_moving() {
                return;
            }
        }
        panic!("the board never came to rest");
    }

    fn all<C: Component>(&mut self) -> Vec<Entity> {
        let world = self.app.world_mut();
        let mut all: Vec<_> = world
            .query_filtered::<Entity, With<C>>()
            .iter(world)
            .collect();
        all.sort();
        all
    }

    fn spots(&mut self, art: Art) -> Vec<Pos2> {
        spots(self.app.world_mut(), art)
    }

    /// Those of the board's cameras that are drawing.
    fn viewports(&mut self) -> Vec<URect> {
        let world = self.app.world_mut();
        let mut cameras = world.query_filtered::<&Camera, (With<ChildOf>, Allow<Disabled>)>();
        cameras
            .iter(world)
            .filter(|camera| camera.is_active)
            .filter_map(Camera::physical_viewport_rect)
            .collect()
    }
}

fn hall(side: usize) -> Arc<Sokoban> {
    let wall = "#".repeat(side);
    let floor = format!("#{}#\n", " ".repeat(side - 2)).repeat(side - 3);
    level(&format!(
        "{wall}\n#@$.{}#\n{floor}{wall}",
        " ".repeat(side - 5)
    ))
}

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers: default(),
    }
}

#[test]
fn pieces_and_ground_keep_their_entities_over_moves() {
    let mut rig = Rig::new(level::<Sokoban>(WAREHOUSE));
    let sprites = rig.all::<Pose>();
    let before = rig.spots(Art::Crate);
    assert_eq!(rig.all::<Hero>().len(), 1);
    assert_eq!(rig.all::<Crate>().len(), 2);
    rig.play::<Sokoban>(Dir::Right);
    let on_the_way = rig.spots(Art::Crate);
    rig.settle();
    let after = rig.spots(Art::Crate);
    assert!(before[0].x < on_the_way[0].x && on_the_way[0].x < after[0].x);
    assert_eq!(before[1], after[1]);
    assert_eq!(rig.all::<Pose>(), sprites);
}

#[test]
fn the_ground_is_made_again_only_for_another_level() {
    let world = level::<Sokoban>(WAREHOUSE);
    let mut rig = Rig::new(world.clone());
    let chunks = rig.all::<GroundChunk>();
    rig.show(world);
    rig.settle();
    assert_eq!(rig.all::<GroundChunk>(), chunks);
    rig.show(hall(9));
    rig.settle();
    assert_eq!(rig.spots(Art::Floor).len(), 49);
    rig.board().remove::<ShownLevel<Sokoban>>();
    rig.settle();
    assert_eq!(rig.all::<GroundChunk>(), []);
}

#[test]
fn a_vast_level_has_only_the_ground_near_the_camera_and_no_holes() {
    let world = hall(255);
    let mut rig = Rig::new(world.clone());
    for _ in 0..200 {
        rig.play::<Sokoban>(Dir::Down);
    }
    rig.settle();
    assert!(rig.all::<Pose>().len() < 10_000);
    let lens = rig.board().get::<BoardView>().unwrap().lens().unwrap();
    let mut picture = Picture::new(lens.window(), default());
    world.draw_ground(&mut picture);
    let floors = lens
        .quads(&mut picture)
        .filter(|quad| quad.art == Art::Floor)
        .count();
    assert_eq!(rig.spots(Art::Floor).len(), floors);
}

#[test]
fn every_motion_wakes_the_window_and_comes_to_rest() {
    let mut rig = Rig::new(level::<Wumpus>(CAVE));
    rig.play::<Wumpus>(Action::Forward);
    rig.settle();
    let board = rig.board;
    let sprites = rig.all::<Pose>();
    assert_eq!(rig.all::<Percept>().len(), 1);
    let starts: [&dyn Fn(&mut World); 4] = [
        &|world| _ = world.write_message(Stir(board)),
        &|world| _ = world.write_message(Celebrate(board)),
        &|world| {
            _ = world.write_message(BumpHero {
                board,
                toward: Vec2::X,
            })
        },
        &|world| world.resource_mut::<Screen>().rect.as_mut().unwrap().max.y += 90.0,
    ];
    for start in starts {
        start(rig.app.world_mut());
        rig.app.update();
        assert!(rig.is_moving());
        rig.settle();
        assert_eq!(rig.all::<Pose>(), sprites);
    }
}

#[test]
fn a_death_plays_out_and_then_lets_the_window_sleep() {
    let mut rig = Rig::new(level::<Wumpus>(CAVE));
    for _ in 0..2 {
        rig.play::<Wumpus>(Action::Forward);
    }
    for _ in 0..10 {
        rig.app.update();
    }
    assert!(rig.is_moving());
    assert_eq!(rig.spots(Art::ExplorerStartled).len(), 1);
    assert_eq!(rig.spots(Art::Gold), []);
    rig.settle();
    assert_eq!(rig.spots(Art::ExplorerStartled), []);
    assert_eq!(rig.spots(Art::Gold).len(), 1);
}

#[test]
fn with_reduced_motion_a_death_is_over_at_once() {
    let mut rig = Rig::new(level::<Wumpus>(CAVE));
    let mut clock = rig.app.world_mut().resource_mut::<Clock>();
    clock.animation_seconds = 1e3;
    for _ in 0..2 {
        rig.play::<Wumpus>(Action::Forward);
    }
    assert!(!rig.is_moving());
    assert_eq!(rig.spots(Art::ExplorerStartled), []);
    assert_eq!(rig.spots(Art::Gold).len(), 1);
}

#[test]
fn a_new_cave_never_shows_its_secrets() {
    let mut rig = Rig::new(level::<Wumpus>(CAVE));
    rig.play::<Wumpus>(Action::Forward);
    rig.play::<Wumpus>(Action::Forward);
    rig.settle();
    assert_eq!(rig.spots(Art::Pit).len(), 2);
    rig.show(level::<Wumpus>(CAVE));
    rig.app.update();
    assert_eq!(rig.spots(Art::Pit), []);
}

#[test]
fn a_hero_who_crosses_the_edge_shows_at_both_sides() {
    let mut rig = Rig::new(level::<Nario>(TOWER));
    let before = rig.spots(Art::NarioStand);
    rig.play::<Nario>(Dir::Left);
    assert_eq!(rig.spots(Art::NarioRun).len(), 2);
    assert_eq!(rig.all::<Hero>().len(), 1);
    rig.settle();
    let after = rig.spots(Art::NarioStand);
    assert!(before.len() == 1 && after.len() == 1 && after[0].x > before[0].x);
}

#[test]
fn a_board_shows_only_while_it_is_enabled_and_laid_out() {
    let mut rig = Rig::new(level::<Sokoban>(WAREHOUSE));
    let crates = rig.spots(Art::Crate);
    rig.board().insert_recursive::<Children>(Disabled);
    rig.app.update();
    assert!(rig.viewports().is_empty() && rig.spots(Art::Crate).is_empty());
    rig.board().remove_recursive::<Children, Disabled>();
    rig.app.update();
    assert_eq!(rig.viewports(), [URect::new(100, 50, 900, 650)]);
    assert_eq!(rig.spots(Art::Crate), crates);
    rig.screen().rect = None;
    rig.app.update();
    assert!(rig.viewports().is_empty() && rig.spots(Art::Crate).is_empty());
    rig.board().despawn();
    rig.settle();
    assert_eq!(rig.all::<Pose>(), []);
    assert_eq!(rig.all::<Camera>().len(), 2);
}

#[test]
fn a_viewport_is_in_pixels_and_inside_the_window() {
    let mut rig = Rig::new(level::<Sokoban>(WAREHOUSE));
    let window = Window {
        resolution: (1000, 2000).into(),
        ..default()
    };
    rig.app.world_mut().spawn((window, PrimaryWindow));
    rig.screen().context.set_zoom_factor(2.0);
    rig.settle();
    assert_eq!(rig.viewports(), [URect::new(200, 100, 1000, 1300)]);
}

#[test]
fn gestures_within_one_frame_come_in_order() {
    let mut rig = Rig::new(level::<Sokoban>(WAREHOUSE));
    let here = pos2(300.0, 300.0);
    let there = pos2(400.0, 300.0);
    let outside = pos2(10.0, 10.0);
    let stroke = |side, from, to| {
        [
            button(from, side, true),
            Event::PointerMoved(to),
            button(to, side, false),
        ]
    };
    rig.screen().events = [
        stroke(PointerButton::Primary, outside, here),
        stroke(PointerButton::Primary, here, here),
        stroke(PointerButton::Secondary, here, there),
    ]
    .concat();
    rig.app.update();
    assert_eq!(
        rig.app.world().resource::<Heard>().0,
        [
            Gesture::Press(Side::Left),
            Gesture::Drag,
            Gesture::Release {
                side: Side::Left,
                is_click: true
            },
            Gesture::Press(Side::Right),
            Gesture::Release {
                side: Side::Right,
                is_click: false
            },
        ]
    );
}

#[test]
fn zooming_keeps_the_point_under_the_pointer_until_the_board_is_fitted() {
    let mut rig = Rig::new(level::<Sokoban>(WAREHOUSE));
    let before = rig.spots(Art::Crate);
    for event in [Event::PointerMoved(before[0]), Event::Zoom(1.5)] {
        rig.screen().events.push(event);
        rig.settle();
    }
    let zoomed = rig.spots(Art::Crate);
    assert!(zoomed[0].distance(before[0]) < 0.1 && zoomed[1].y > before[1].y + 20.0);
    rig.app.world_mut().write_message(FitBoard(rig.board));
    rig.settle();
    assert_eq!(rig.spots(Art::Crate), before);
}
