//! What a screen is, and what all the screens share.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::files::Files;
use super::keys::{Command, Press, spelt};
use super::panels::guide::Guide;
use super::panels::notices::Notices;
use super::screens::{self, Origin};
use super::sound::Sound;
use super::thumbnail::Thumbnails;
use crate::library::{Pack, PackId, Settings, Store};
use crate::picture::Quad;

use crate::worlds::grid::Dir;

pub trait Screen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);
    /// True if the screen had a use for it.
    fn command(&mut self, command: Command, shell: &mut Shell) -> bool;
    /// Sees each key before it becomes a command. True if it took the key.
    fn typed(&mut self, _press: &Press, _shell: &mut Shell) -> bool {
        false
    }
    /// An arrow key on a menu, while no control has the focus. False if it should give the focus out.
    fn steer(&mut self, _dir: Dir, _shell: &mut Shell) -> bool {
        false
    }
    fn paste(&mut self, _text: &str, _shell: &mut Shell) -> bool {
        false
    }
    fn advance(&mut self, _seconds: f32, _shell: &mut Shell) {}
    /// Saves whatever is not saved yet: the screen is being covered or closed.
    fn leave(&mut self, _shell: &mut Shell) {}
    fn guide(&self) -> Guide {
        Guide::for_menus()
    }

    /// On a menu the arrow keys move the focus. Any other screen takes them for itself.
    fn is_menu(&self) -> bool {
        false
    }
}

pub enum Go {
    To(Box<dyn Screen>),
    Instead(Box<dyn Screen>),
    Back,
    /// From the title, through these.
    Afresh(Vec<Box<dyn Screen>>),
}

pub struct Shell {
    pub store: Store,
    pub notices: Notices,
    pub files: Files,
    pub thumbnails: Thumbnails,
    /// This frame's boards, back to front.
    pub quads: Vec<Quad>,
    /// Since the last frame.
    pub seconds: f32,
    /// Something is moving or being waited for, so another frame must follow at once.
    pub is_busy: bool,
    /// One a frame is plenty.
    pub sound: Option<Sound>,
    /// Lines for standard error.
    pub log: Vec<String>,
    /// For the clipboard.
    pub copied: Option<String>,
    /// Buttons give the same commands as keys, and they are obeyed once the frame is laid out.
    pub commands: Vec<Command>,
    pub wants_to_quit: bool,
    going: Vec<Go>,
}

impl Shell {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            notices: Notices::default(),
            files: Files::default(),
            thumbnails: Thumbnails::default(),
            quads: Vec::new(),
            seconds: 0.0,
            is_busy: true,
            sound: None,
            log: Vec::new(),
            copied: None,
            commands: Vec::new(),
            wants_to_quit: false,
            going: Vec::new(),
        }
    }

    pub fn take_goings(&mut self) -> Vec<Go> {
        std::mem::take(&mut self.going)
    }

    pub fn go(&mut self, go: Go) {
        self.going.push(go);
    }

    pub fn settings(&mut self) -> &mut Settings {
        &mut self.store.settings
    }

    pub fn key(&self, command: Command) -> String {
        spelt(&command.key(&self.store.settings)).to_owned()
    }

    /// Shelves a pack that was opened or pasted, and shows it.
    pub fn receive(&mut self, id: PackId, pack: Pack) {
        let pack = Arc::new(pack);
        self.store.shelve(&id, pack.clone());
        let mut path = vec![screens::levels(Some(id.clone()))];
        if pack.entries.len() == 1 {
            path.extend(screens::play(
                Origin {
                    id: Some(id),
                    pack,
                    index: 0,
                },
                self,
            ));
        }
        self.go(Go::Afresh(path));
    }
}
