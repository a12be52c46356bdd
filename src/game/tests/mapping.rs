//! The MUD's editor: several rooms at once, a map that holds still, and the room's form.

use std::sync::Arc;

use bevy_egui::EguiPrimaryContextPass;

use super::*;
use crate::game::scene::{BoardView, ShownLevel, pos};
use crate::game::ui::root::{Placement, RootUi};
use crate::picture::spot_centre;
use crate::tests::mud_editing::LANE;
use crate::worlds::mud::{Direction, Spot, Terrain};
use crate::worlds::{Mud, Puzzle};

/// The editor, with Porch, Shop, Lobby and Vault from (0, 0) to (3, 0), as the layout put them.
fn lane(home: &Path) -> Harness {
    let mut game = Harness::open(home, Launch::Edit(None));
    game.paste(LANE);
    game.see("Solvable");
    game.frames(12);
    game
}

impl Harness {
    fn mud(&mut self) -> Arc<Mud> {
        let mut levels = self.world().query::<&ShownLevel<Mud>>();
        levels.single(self.world()).unwrap().0.clone()
    }

    /// Where a place of the map is on the screen.
    fn place(&mut self, x: i32, y: i32) -> Pos2 {
        let mut views = self.world().query::<&BoardView>();
        let lens = views.single(self.world()).unwrap().lens().unwrap();
        pos(lens.to_pixels(spot_centre(Spot { x, y, floor: 0 })))
    }

    fn click_place(&mut self, x: i32, y: i32) {
        let at = self.place(x, y);
        self.click_at(at);
    }

    fn drag_place(&mut self, from: (i32, i32), to: (i32, i32)) {
        let (from, to) = (self.place(from.0, from.1), self.place(to.0, to.1));
        self.drag(from, to);
    }

    fn shift_click_place(&mut self, x: i32, y: i32) {
        self.events
            .push(Event::ModifiersChanged(egui::Modifiers::SHIFT));
        self.click_place(x, y);
        self.events
            .push(Event::ModifiersChanged(egui::Modifiers::NONE));
    }

    fn paste_at(&mut self, x: i32, y: i32, text: &str) {
        let at = self.place(x, y);
        self.events.push(Event::PointerMoved(at));
        self.frames(3);
        self.paste(text);
    }

    fn rooms(&mut self) -> Vec<(i32, i32)> {
        let mud = self.mud();
        let spots = (0..mud.realm().rooms.len() as u32).map(|room| mud.layout().spot(room));
        spots.map(|spot| (spot.x, spot.y)).collect()
    }

    fn fill(&mut self, hint: &str, keys: &str) {
        self.click(hint);
        self.press(keys);
    }
}

#[test]
fn boxed_rooms_move_together_in_one_step_and_never_onto_another() {
    let home = tempfile::tempdir().unwrap();
    let mut game = lane(home.path());
    let before = game.mud();
    game.drag_place((1, -1), (2, 1));
    game.see("2 rooms selected");
    assert_eq!(game.mud(), before);
    game.drag_place((1, 0), (2, 0));
    game.see("Nothing was moved: Vault is in the way.");
    assert_eq!(game.mud(), before);
    game.shift_click_place(3, 0);
    game.shift_click_place(1, 0);
    game.drag_place((2, 0), (1, 1));
    assert_eq!(game.rooms(), [(0, 0), (1, 0), (1, 1), (2, 1)]);
    game.press("z");
    assert_eq!(game.mud(), before);
}

#[test]
fn rooms_are_copied_within_a_level_and_to_another_and_deleted_together() {
    let home = tempfile::tempdir().unwrap();
    let mut game = lane(home.path());
    game.press("Ctrl+a Ctrl+c");
    game.see("Copied 4 rooms.");
    game.paste_at(1, 1, "4 rooms of a MUD level");
    assert_eq!(game.rooms()[4..], [(0, 1), (1, 1), (2, 1), (3, 1)]);
    game.press("Delete");
    assert_eq!(game.rooms().len(), 4);
    game.press("z");
    assert_eq!(game.rooms().len(), 8);
    game.press("z Ctrl+a Delete");
    game.see("The quest ended there, so now there is none.");
    assert_eq!(game.rooms(), []);
    game.press("z");

    game.click("Sokoban");
    game.paste("4 rooms of a MUD level");
    game.see("Rooms can be pasted only into a MUD level.");
    game.click("MUD");
    game.paste_at(0, 0, "4 rooms of a MUD level");
    game.see("Pasted 4 rooms in the nearest free space.");
    assert_eq!(game.rooms().len(), 5);
    assert_eq!(game.mud().realm().item_name(2), "brass key");
}

#[test]
fn a_selection_does_not_follow_into_another_level() {
    let home = tempfile::tempdir().unwrap();
    let mut game = lane(home.path());
    game.click("MUD");
    game.press("Ctrl+a PageUp Delete");
    assert_eq!(game.rooms().len(), 4);
}

#[derive(Resource)]
struct Banner;

#[test]
fn no_edit_shifts_the_map() {
    let home = tempfile::tempdir().unwrap();
    let mut game = lane(home.path());
    let banner = |mut root: ResMut<RootUi>| {
        let panel = egui::Panel::top("test").exact_size(70.0);
        panel.show(&mut root, |ui| ui.label("A banner"));
    };
    let banner = banner.run_if(resource_exists::<Banner>);
    game.app
        .add_systems(EguiPrimaryContextPass, banner.in_set(Placement::Note));
    type Edit = (&'static str, fn(&mut Harness));
    let edits: [Edit; 15] = [
        ("select", |game| game.click_place(3, 0)),
        ("add past the edge", |game| game.click_place(4, 0)),
        ("add far off", |game| game.click_place(4, -2)),
        ("move", |game| game.drag_place((4, -2), (-1, 2))),
        ("link", |game| game.drag_place((3, 0), (4, 0))),
        ("delete", |game| game.press("Delete")),
        ("undo to the layout", |game| game.press("z z z z z")),
        ("redo", |game| game.press("y y")),
        ("paste", |game| {
            game.press("Ctrl+a Ctrl+c");
            game.paste_at(3, 2, "6 rooms of a MUD level");
            assert_eq!(game.rooms().len(), 12);
        }),
        ("stairs", |game| {
            game.click_place(1, 0);
            game.click("Exits");
            game.click("Stairs up");
            game.see("1 up");
        }),
        ("add upstairs", |game| game.click_place(-1, -1)),
        ("undo the floor", |game| {
            game.press("z z");
            assert_eq!(game.find("Floor"), None);
        }),
        ("a new zone", |game| {
            game.click_place(1, 0);
            game.click("Room");
            game.click("Zone 0");
            game.click("A new zone");
            game.see("Zone 1");
        }),
        ("empty the zone, and undo", |game| game.press("Delete z z")),
        ("a banner", |game| {
            game.world().insert_resource(Banner);
            game.see("A banner");
        }),
    ];
    let before = [game.place(0, 0), game.place(3, 0)];
    for (name, edit) in edits {
        edit(&mut game);
        game.frames(12);
        let after = [game.place(0, 0), game.place(3, 0)];
        let drift = before[0].distance(after[0]) + before[1].distance(after[1]);
        assert!(drift < 0.01, "{name}: from {before:?} to {after:?}");
        assert_eq!(
            game.rooms()[..4],
            [(0, 0), (1, 0), (2, 0), (3, 0)],
            "{name}"
        );
    }
    game.press("Right");
    let panned = game.place(0, 0);
    assert!((before[0].x - panned.x - 90.0).abs() < 0.01);
    game.press("0");
    game.frames(12);
    assert!(game.place(0, 0).distance(panned) > 10.0, "a fit moves it");
}

#[test]
fn a_quest_with_a_lock_a_cost_scenery_and_a_trade_is_built_from_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::Edit(None));
    game.click("MUD");
    game.click_place(1, 0);
    game.click("The quest ends here");
    game.click("Indoors");
    game.click("Cave");
    game.drag_place((1, 0), (0, 0));

    game.click("Scenery");
    game.click("Add scenery");
    game.fill("Words to look at it by", "g a t e");
    game.fill("What is seen", "S h u t");
    game.click("Seen in the room");
    game.click("Seen by looking east");

    game.click("Exits");
    game.fill("Cost ", "7 Enter");
    game.click("Locked");
    game.see("to Room 2");
    game.click("Lock the way back too");
    game.see("Par cost 8");
    game.click("Lies in Room 1");
    game.click("2 · Room 2");
    game.see("The key is behind its own door");

    game.click("People");
    game.click("Add a person");
    game.fill("What they say", "H i");
    game.click("They trade");
    game.see("Wants: key");
    let new = game.texts.iter().find(|shown| shown.0 == "New").unwrap().1;
    game.click_at(new);
    game.click("Gives: item 2");
    game.click("Gives: key");
    game.click("Only they have it");
    game.click("The quest needs it");
    game.see("Par cost 9");

    let mud = game.mud();
    assert_eq!(
        mud.canonical_text(),
        "from 1 to 2 1\n1 3 e 2 1 cost 7 trade 3 1\n2 w 1 1"
    );
    assert_eq!(
        mud.realm().items.len(),
        2,
        "the trade's first item is not left over"
    );
    let scenery = &mud.room(0).scenery[0];
    assert_eq!(
        (scenery.words.as_str(), scenery.text.as_str()),
        ("gate", "Shut")
    );
    assert_eq!(scenery.dir, Some(Direction::E));
    assert_eq!(mud.room(0).people[0].says, "Hi");
    assert_eq!(mud.room(1).terrain, Terrain::Cave);

    game.click("Exits");
    game.click("Locked");
    assert_eq!(
        game.mud().room(1).exits[0].key,
        None,
        "both sides open together"
    );
}
