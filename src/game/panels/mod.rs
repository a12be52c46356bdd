//! The parts that screens are put together from.

pub mod agent;
pub mod banners;
pub mod guide;
pub mod inspector;
pub mod notices;
mod settings;
pub mod sheets;
pub mod timeline;
