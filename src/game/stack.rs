//! The stack of screens: which one gets the keys and the frame, and how the player moves among them.

use bevy_egui::egui::{self, Ui};

use super::files::Files;
use super::keys::{Command, Press};
use super::panels::guide::Guide;
use super::panels::notices::Notices;
use super::panels::sheets::Sheets;
use super::shell::{Go, Screen, Shell};
use super::{screens, theme};
use crate::library::{self, Launch, PackId, Store};
use crate::picture::{Vec2, vec2};
use crate::worlds::grid::Dir;

/// New textures and new sprites take a frame or two to reach the screen.
const TRAILING_FRAMES: u8 = 3;

/// Who had the keyboard when the last frame was drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Nothing,
    Widget,
    /// A text field, an open list or the file dialog.
    Exclusive,
}

pub struct Game {
    pub shell: Shell,
    screens: Vec<Box<dyn Screen>>,
    sheets: Sheets,
    focus: Focus,
    /// An arrow key asked for the focus to be given out (true) or taken away (false).
    refocus: Option<bool>,
    is_styled: bool,
    /// Frames still to draw before the window sleeps.
    wakeful_frames: u8,
    pub toggles_full_screen: bool,
    /// A button has asked to paste, which has to wait for the system that has the clipboard.
    pub wants_clipboard: bool,
    /// The window in egui's points, and logical pixels a point.
    pub size: Vec2,
    pub zoom: f32,
}

impl Game {
    pub fn new(store: Store, launch: Launch) -> Self {
        let mut shell = Shell::new(store);
        let screens = screens::opening(launch, &mut shell);
        let (sheets, focus) = (Sheets::default(), Focus::Nothing);
        Self {
            shell,
            screens,
            sheets,
            focus,
            refocus: None,
            is_styled: false,
            wakeful_frames: 4 * TRAILING_FRAMES,
            toggles_full_screen: false,
            wants_clipboard: false,
            size: Vec2::ONE,
            zoom: 1.0,
        }
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut Shell) {
        (
            self.screens
                .last_mut()
                .expect("the title is never closed")
                .as_mut(),
            &mut self.shell,
        )
    }

    pub fn press(&mut self, press: &Press) {
        let command = press.command(&self.shell.store.settings);
        if self.sheets.take_key(press, &mut self.shell)
            || (self.focus == Focus::Exclusive && command != Some(Command::Save))
        {
            return;
        }
        let is_menu = self.sheets.is_open() || self.top().0.is_menu();
        if let Some(dir) = Dir::ALL
            .into_iter()
            .find(|dir| is_menu && dir.word().eq_ignore_ascii_case(&press.name))
        {
            return self.steer(dir);
        }
        match press.name.as_str() {
            "Enter" | "Space" if self.focus == Focus::Widget => return,
            _ if !is_menu && press.name != "Tab" => {
                (self.refocus, self.focus) = (Some(false), Focus::Nothing)
            }
            _ => {}
        }
        let is_covered = self.sheets.is_open();
        let (screen, shell) = self.top();
        match command {
            _ if !is_covered && screen.typed(press, shell) => {}
            Some(command) => self.obey(command),
            None => {}
        }
        self.navigate();
    }

    fn steer(&mut self, dir: Dir) {
        let is_taken = if self.sheets.is_open() {
            self.sheets.steer(dir)
        } else {
            let is_free = self.focus == Focus::Nothing;
            let (screen, shell) = self.top();
            is_free && screen.steer(dir, shell)
        };
        (self.refocus, self.shell.is_busy) = (Some(!is_taken), true);
    }

    pub fn paste(&mut self, text: &str) {
        let (screen, shell) = self.top();
        if !screen.paste(text, shell) {
            match library::read_pasted(text) {
                Ok(pack) => shell.receive(PackId::of_text(text), pack),
                Err(error) => shell.notices.refuse(format!("Nothing to paste: {error}.")),
            }
        }
        self.navigate();
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::FullScreen => self.toggles_full_screen = true,
            _ if self.sheets.command(command) => {}
            Command::Paste => self.wants_clipboard = true,
            Command::Open => self.shell.files.ask_to_open(),
            _ => {
                let (screen, shell) = self.top();
                if !screen.command(command, shell) && command == Command::Back {
                    shell.go(Go::Back);
                }
            }
        }
    }

    fn navigate(&mut self) {
        for go in self.shell.take_goings() {
            let (screen, shell) = self.top();
            screen.leave(shell);
            let (kept, added) = match go {
                Go::To(screen) => (self.screens.len(), vec![screen]),
                Go::Instead(screen) => (self.screens.len() - 1, vec![screen]),
                Go::Back => (self.screens.len() - 1, Vec::new()),
                Go::Afresh(screens) => (1, screens),
            };
            self.screens.truncate(kept.max(1));
            self.screens.extend(added);
            if let Some(bookmark) = &mut self.shell.store.settings.bookmark {
                bookmark.is_open = false;
            }
            (self.refocus, self.focus, self.shell.is_busy) = (Some(false), Focus::Nothing, true);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        // After a rest the clock has run on, but whatever starts to move now starts from here.
        let seconds = seconds.min(if self.wakeful_frames > 0 {
            0.25
        } else {
            1.0 / 60.0
        });
        self.shell.seconds = seconds;
        if !self.sheets.is_open() {
            let (screen, shell) = self.top();
            screen.advance(seconds, shell);
        }
        Files::advance(&mut self.shell);
        self.navigate();
        self.shell.store.save_settings_if_changed();
        self.shell
            .store
            .take_notices()
            .into_iter()
            .for_each(|notice| self.shell.notices.warn(notice));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        // Fonts arrive a frame after they are asked for.
        if !std::mem::replace(&mut self.is_styled, true) {
            theme::apply(&context);
            return context.request_repaint();
        }
        self.scale_interface(&context);
        context.memory_mut(|memory| match (self.refocus.take(), memory.focused()) {
            (Some(true), None) => memory.move_focus(egui::FocusDirection::Next),
            (Some(false), Some(focused)) => memory.surrender_focus(focused),
            _ => {}
        });
        self.shell.quads.clear();
        let (screen, shell) = self.top();
        screen.show(ui, shell);
        let guide = || {
            self.screens
                .last()
                .map_or_else(Guide::for_menus, |screen| screen.guide())
        };
        self.sheets.show(&context, guide, &mut self.shell);
        Files::show(&context, &mut self.shell);
        Notices::show(&context, &mut self.shell);
        self.focus = match context.memory(|memory| memory.focused()) {
            _ if context.text_edit_focused()
                || egui::Popup::is_any_open(&context)
                || self.shell.files.is_asking() =>
            {
                Focus::Exclusive
            }
            Some(_) => Focus::Widget,
            None => Focus::Nothing,
        };
        for command in std::mem::take(&mut self.shell.commands) {
            self.obey(command);
            self.shell.is_busy = true;
        }
        self.navigate();
        if let Some(text) = self.shell.copied.take() {
            context.copy_text(text);
        }
        self.shell.seconds = 0.0;
        let is_busy = std::mem::take(&mut self.shell.is_busy);
        self.wakeful_frames =
            self.wakeful_frames
                .saturating_sub(1)
                .max(if is_busy { TRAILING_FRAMES } else { 0 });
        if self.wakeful_frames > 0 {
            context.request_repaint();
        }
    }

    /// A large window gets a larger interface, and no setting can make it too large to fit.
    fn scale_interface(&mut self, context: &egui::Context) {
        let points = context.viewport_rect().size();
        (self.size, self.zoom) = (vec2(points.x, points.y), context.zoom_factor());
        let window = self.size * self.zoom;
        let natural = (window / vec2(1600.0, 1000.0)).min_element().max(1.0);
        let zoom = (natural * self.shell.store.settings.interface_scale)
            .min((window / vec2(1024.0, 640.0)).min_element())
            .max(0.5);
        if (zoom - self.zoom).abs() > 0.01 && !context.input(|input| input.pointer.any_down()) {
            context.set_zoom_factor(zoom);
        }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let (screen, shell) = self.top();
        screen.leave(shell);
    }
}
