//! Short messages for the corner of the window.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::frame::FrameStep;
use super::library::{DataFolder, Library};
use crate::library::{Pack, PackId};
use crate::text::{one_line, shortened};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_message::<Notice>();
    app.add_message::<NoticePressed>();
    app.add_systems(
        Update,
        (report_disk_trouble, answer_presses, post_and_expire)
            .chain()
            .after(FrameStep::Record),
    );
}

/// Something to tell the player.
#[derive(Message, Clone)]
pub struct Notice {
    pub text: String,
    pub kind: NoticeKind,
}

/// How a notice looks, and how long it stays.
#[derive(Clone)]
pub enum NoticeKind {
    News,
    /// Why what the player just asked for was not done. It is soon out of date.
    Refusal,
    /// Trouble that must not be missed.
    Warning,
    /// With what Undo would put back.
    Removal(PackId, Arc<Pack>),
}

impl Notice {
    fn new(text: &str, kind: NoticeKind) -> Self {
        Self {
            text: shortened(&one_line(text), 400),
            kind,
        }
    }

    pub fn news(text: impl AsRef<str>) -> Self {
        Self::new(text.as_ref(), NoticeKind::News)
    }

    pub fn refusal(text: impl AsRef<str>) -> Self {
        Self::new(text.as_ref(), NoticeKind::Refusal)
    }

    pub fn warning(text: impl AsRef<str>) -> Self {
        Self::new(text.as_ref(), NoticeKind::Warning)
    }

    pub fn removal(id: PackId, pack: Arc<Pack>) -> Self {
        let text: String = format!("Removed \"{}\".", pack.title);
        Self::new(&text, NoticeKind::Removal(id, pack))
    }

    pub fn button(&self) -> Option<&'static str> {
        match self.kind {
            NoticeKind::News | NoticeKind::Refusal => None,
            NoticeKind::Warning => Some("Dismiss"),
            NoticeKind::Removal(..) => Some("Undo"),
        }
    }

    fn lifetime(&self) -> Duration {
        Duration::from_secs(match self.kind {
            NoticeKind::News => 4,
            NoticeKind::Refusal => 6,
            NoticeKind::Warning | NoticeKind::Removal(..) => 20,
        })
    }
}

/// The button on a notice was pressed.
#[derive(Message)]
pub struct NoticePressed(pub Notice);

/// The notices that are up, oldest first, each with the time at which it goes.
#[derive(Resource, Default)]
pub struct Notices(Vec<(Notice, Instant)>);

impl Notices {
    pub fn newest_first(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter().rev().map(|(notice, _)| notice)
    }

    fn take_down(&mut self, notice: &Notice) {
        self.0.retain(|(shown, _)| shown.text != notice.text);
    }
}

fn report_disk_trouble(folder: Res<DataFolder>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(folder.take_notices().into_iter().map(Notice::warning));
}

fn answer_presses(
    mut presses: MessageReader<NoticePressed>,
    mut notices: ResMut<Notices>,
    mut library: ResMut<Library>,
) {
    for NoticePressed(notice) in presses.read() {
        notices.take_down(notice);
        if let NoticeKind::Removal(id, pack) = &notice.kind {
            library.shelve(id, pack.clone());
        }
    }
}

fn post_and_expire(mut posted: MessageReader<Notice>, mut notices: ResMut<Notices>) {
    let now: Instant = Instant::now();
    notices.0.retain(|(_, until)| *until > now);
    for notice in posted.read() {
        notices.take_down(notice);
        notices.0.push((notice.clone(), now + notice.lifetime()));
    }
}
