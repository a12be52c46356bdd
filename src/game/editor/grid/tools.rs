//! The tool, the brush and the selection that are in hand.

use bevy::prelude::*;

use super::paintable::Paintable;
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::scene::ShownLevel;
use crate::worlds::grid::Cell;

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, pick_tool.in_set(TurnStep::Interpret));
}

pub fn world_plugin<W: Paintable>(app: &mut App) {
    app.add_systems(Turn, pick_brush::<W>.in_set(TurnStep::Interpret));
}

/// What a drag on the board does.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Line,
    Rectangle,
    Fill,
    Select,
}

impl Tool {
    pub const ALL: [Tool; 5] = [
        Tool::Brush,
        Tool::Line,
        Tool::Rectangle,
        Tool::Fill,
        Tool::Select,
    ];

    /// The command that picks it.
    pub fn command(self) -> Command {
        match self {
            Tool::Brush => Command::BrushTool,
            Tool::Line => Command::LineTool,
            Tool::Rectangle => Command::RectangleTool,
            Tool::Fill => Command::FillTool,
            Tool::Select => Command::SelectTool,
        }
    }
}

/// Which of the world's brushes the left button paints with.
#[derive(Component, Default)]
pub struct Brush(pub usize);

/// A rectangle's top left square and its bottom right.
pub type Corners = (Cell, Cell);

/// The squares that are selected.
#[derive(Component, Default)]
pub struct Selection(pub Option<Corners>);

fn pick_tool(input: Res<CurrentInput>, board: Single<(&mut Tool, &mut Selection)>) {
    let (mut tool, mut selection) = board.into_inner();
    if let Some(picked) = Tool::ALL.into_iter().find(|tool| input.is(tool.command())) {
        *tool = picked;
        selection.0 = None;
    }
}

fn pick_brush<W: Paintable>(
    input: Res<CurrentInput>,
    board: Single<(&mut Brush, &mut Tool, &mut Selection), With<ShownLevel<W>>>,
) {
    let (mut brush, mut tool, mut selection) = board.into_inner();
    if let Some(Command::Brush(index)) = input.command()
        && index < W::BRUSHES.len()
    {
        brush.0 = index;
        selection.0 = None;
        if *tool == Tool::Select {
            *tool = Tool::Brush;
        }
    }
}
