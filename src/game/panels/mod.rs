//! The parts that screens are put together from.

pub mod agent;
pub mod banners;
pub mod inspector;
pub mod notices;
pub mod sheets;
pub mod timeline;
