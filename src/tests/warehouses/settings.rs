//! Which setting a level gets, and how it is drawn there.

use std::sync::Arc;

use super::{CAMPAIGN, bundled_at, fresh_store, warehouse};
use crate::library::{Draft, Entry, LevelId, Pack, PackId, Store, UndoGroup};
use crate::picture::{Area, Art, Drawable, Figure, Layer, Picture, Sheet, cell_at, vec2};
use crate::tests::level;
use crate::worlds::grid::{Cell, Grid};
use crate::worlds::sokoban::{Pulling, Setting, Tile, Warehouse};
use crate::worlds::{Difficulty, LevelKey, Orientation, Recipe, Sokoban, Tiled, WorldKind};

const FLOORS: [Art; 4] = [Art::Floor, Art::ColdFloor, Art::CellarFloor, Art::LoftFloor];
const LAMPS: [Art; 3] = [Art::WallLamp, Art::ColdLamp, Art::CellarCandles];

fn ground_in(world: &impl Drawable, window: Area) -> Vec<Figure> {
    let mut picture = Picture::new(window, Sheet::default());
    world.draw_ground(&mut picture);
    picture.figures
}

fn ground(world: &impl Drawable) -> Vec<Figure> {
    ground_in(world, world.extent(Sheet::default()).grown(8.0))
}

fn campaign() -> Vec<Arc<Sokoban>> {
    let (store, _home) = fresh_store();
    let pack = store.shelves.pack(&bundled_at(CAMPAIGN, 0).pack).unwrap();
    pack.entries.iter().map(warehouse).collect()
}

fn corridors(count: usize) -> Arc<Pack> {
    let entry = Entry::new("", Sokoban::clone(&level("#####\n#@$.#\n#####")));
    Arc::new(Pack::of(vec![entry; count]))
}

#[test]
fn the_campaign_passes_through_the_four_settings_in_every_view() {
    for (index, world) in campaign().into_iter().enumerate() {
        let turned = world.oriented(Orientation::default().turned());
        let pulling = Pulling {
            forward: world.clone(),
        };
        for figures in [ground(&*world), ground(&turned), ground(&pulling)] {
            let has = |art: &Art| figures.iter().any(|figure| figure.art == *art);
            let floors: Vec<Art> = FLOORS.into_iter().filter(has).collect();
            assert_eq!(floors, [FLOORS[index / 10]], "level {index}");
            assert!(LAMPS.iter().any(has), "level {index} has no lamp");
        }
    }
}

#[test]
fn nothing_but_light_shade_and_goals_lies_on_the_floor() {
    for world in campaign() {
        let inside: Grid<bool> = world.inside();
        for figure in ground(&*world) {
            if inside.get(cell_at(figure.at)) == Some(true) {
                let is_flat = [Art::Glow, Art::Shade, Art::Goal].contains(&figure.art);
                assert!(is_flat || FLOORS.contains(&figure.art), "{figure:?}");
            }
        }
    }
}

#[test]
fn a_part_of_the_ground_is_drawn_as_it_is_in_the_whole() {
    let part = Area::around(vec2(1.0, 5.0), vec2(4.0, 4.0));
    let seen = |mut figures: Vec<Figure>| {
        figures.retain(|figure| Area::around(figure.at, figure.size).overlap(part).is_some());
        figures.retain(|figure| figure.layer != Layer::Ground || part.contains(figure.at));
        figures.retain(|figure| figure.art != Art::Goal);
        figures
    };
    for world in campaign() {
        assert_eq!(seen(ground_in(&*world, part)), seen(ground(&*world)));
    }
}

#[test]
fn props_add_little_to_a_large_maze() {
    for side in [50, 255] {
        let tile = |cell: Cell| match (cell.row % 2, cell.col % 5) {
            (0, 0..4) => Tile::Wall,
            _ => Tile::Floor,
        };
        let figures = ground_in(
            &Sokoban::new(Grid::from_fn(side, side, tile)),
            Area::around(vec2(25.0, 25.0), vec2(80.0, 56.0)),
        );
        let plain = [
            Art::Floor,
            Art::WallTop,
            Art::WallFront,
            Art::Square,
            Art::Shade,
        ];
        let props = figures.iter().filter(|figure| !plain.contains(&figure.art));
        assert!(props.count() < figures.len() / 10, "{side}");
        assert!(figures.iter().all(|figure| !LAMPS.contains(&figure.art)));
    }
}

#[test]
fn any_pack_goes_round_the_settings_and_keeps_its_keys() {
    let (mut store, home) = fresh_store();
    let ids = [PackId::fresh(), PackId::of_text("opened")];
    for id in &ids {
        store.shelves.shelve(id, corridors(41));
    }
    drop(store);
    let store = Store::open(home.path().to_owned());
    let key = LevelKey::of(&*warehouse(&corridors(1).entries[0]));
    for id in &ids {
        let entries = &store.shelves.pack(id).unwrap().entries;
        let worlds = [0, 10, 29, 30, 40].map(|index| warehouse(&entries[index]));
        assert!(worlds.iter().all(|world| LevelKey::of(&**world) == key));
        let expected = [0, 1, 2, 3, 0].map(|turn| Setting::ALL[turn]);
        assert_eq!(worlds.map(|world| world.setting), expected);
    }
}

#[test]
fn an_endless_level_goes_by_its_number() {
    let (mut store, _home) = fresh_store();
    for (seed, setting) in [
        (0, Setting::Dock),
        (10, Setting::Dock),
        (11, Setting::ColdStore),
    ] {
        let recipe = Recipe {
            world: WorldKind::Sokoban,
            difficulty: Difficulty::Easy,
            seed,
        };
        let entry = corridors(1).entries[0].clone();
        store.shelves.shelve_endless(recipe, entry);
        let entry = store.shelves.entry(&LevelId::endless(recipe)).unwrap();
        assert_eq!(warehouse(entry).setting, setting);
    }
}

#[test]
fn an_edit_keeps_the_setting_and_a_move_in_the_pack_changes_it() {
    let mut draft = Draft::new(corridors(12), 10);
    let shown = |draft: &Draft| warehouse(draft.entry());
    assert_eq!(shown(&draft).setting, Setting::ColdStore);
    let edited = shown(&draft).painted([Cell::new(0, 2)], Tile::Floor);
    draft.set_level(UndoGroup::Alone, edited.into());
    assert_eq!(shown(&draft).setting, Setting::ColdStore);
    draft.shift(-1);
    assert_eq!(shown(&draft).setting, Setting::Dock);
    draft.undo();
    assert_eq!(shown(&draft).setting, Setting::ColdStore);
}
