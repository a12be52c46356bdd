//! egui in the game's colours and fonts.

use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::{
    self, Color32, CornerRadius, FontData, FontFamily, FontId, FontTweak, Margin, Stroke,
    TextStyle, vec2,
};

use super::foreign_text::ForeignText;
use crate::picture::{Colour, palette};

pub const fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied_const(red, green, blue, alpha)
}

pub const BACKGROUND: Color32 = colour(palette::BACKGROUND);
pub const PANEL: Color32 = colour(palette::PANEL);
pub const CONTROL: Color32 = colour(palette::CONTROL);
pub const TEXT: Color32 = colour(palette::TEXT);
pub const QUIET: Color32 = colour(palette::QUIET);
pub const PLAYER: Color32 = colour(palette::PLAYER);
pub const AGENT: Color32 = colour(palette::AGENT);
pub const EXPLORED: Color32 = colour(palette::EXPLORED);
pub const DANGER: Color32 = colour(palette::DANGER);
pub const SUCCESS: Color32 = colour(palette::SUCCESS);
pub const HOVER: Color32 = Color32::from_rgb(0x39, 0x42, 0x56);

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Icons have a family to themselves, because Inter has glyphs of its own at their code points.
pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts: egui::FontDefinitions = egui::FontDefinitions::default();
    let inter = |weight| {
        let tweak: FontTweak = FontTweak {
            coords: VariationCoords::new([("wght", weight)]),
            ..FontTweak::default()
        };
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)
    };
    let fallbacks: Vec<String> = fonts.families[&FontFamily::Proportional].clone();
    for (name, data, family) in [
        ("regular", inter(420.0), FontFamily::Proportional),
        ("bold", inter(640.0), bold(0.0).family),
        (
            "icons",
            FontData::from_static(egui_phosphor::Variant::Fill.font_bytes()),
            icons(0.0).family,
        ),
    ] {
        fonts.font_data.insert(name.into(), data.into());
        fonts
            .families
            .insert(family, [&[name.to_owned()], &fallbacks[..]].concat());
    }
    fonts
}

pub fn apply(context: &egui::Context) {
    context.set_fonts(fonts());
    context.add_plugin(ForeignText::default());
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(14.0)),
            (TextStyle::Body, FontId::proportional(14.5)),
            (TextStyle::Button, FontId::proportional(14.5)),
            (TextStyle::Heading, bold(18.0)),
            (TextStyle::Monospace, FontId::monospace(14.0)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        // The window sleeps between events, so there is nothing to wake it after a delay.
        style.interaction.tooltip_delay = 0.0;
        style.interaction.show_tooltips_only_when_still = false;
        style.visuals.text_cursor.blink = false;
        set_spacing(&mut style.spacing);
        set_colours(&mut style.visuals);
    });
}

fn set_spacing(spacing: &mut egui::Spacing) {
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(12.0, 6.0);
    spacing.interact_size = vec2(32.0, 30.0);
    spacing.window_margin = Margin::same(14);
    spacing.menu_margin = Margin::same(8);
    spacing.combo_height = 440.0;
    // A scroll bar is the only sign that there is more to see, so it must show at rest.
    spacing.scroll = egui::style::ScrollStyle {
        foreground_color: true,
        floating_width: 4.0,
        dormant_handle_opacity: 0.35,
        active_handle_opacity: 0.45,
        interact_handle_opacity: 0.7,
        ..egui::style::ScrollStyle::thin()
    };
}

fn set_colours(visuals: &mut egui::Visuals) {
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.extreme_bg_color = BACKGROUND;
    visuals.weak_text_color = Some(QUIET);
    visuals.faint_bg_color = Color32::from_rgb(0x21, 0x27, 0x34);
    visuals.error_fg_color = DANGER;
    visuals.window_stroke = Stroke::new(1.0, HOVER);
    visuals.window_corner_radius = 12.into();
    visuals.menu_corner_radius = 8.into();
    visuals.selection.bg_fill = PANEL.lerp_to_gamma(PLAYER, 0.24);
    visuals.selection.stroke = Stroke::new(1.5, PLAYER);
    visuals.slider_trailing_fill = true;
    let no_edge: Stroke = Stroke::new(1.5, Color32::TRANSPARENT);
    let widgets: &mut egui::style::Widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (
            &mut widgets.noninteractive,
            PANEL,
            Stroke::new(1.0, CONTROL),
        ),
        (&mut widgets.inactive, CONTROL, no_edge),
        (&mut widgets.hovered, HOVER, no_edge),
        (&mut widgets.open, HOVER, no_edge),
        (&mut widgets.active, HOVER, Stroke::new(1.5, TEXT)),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = edge;
        widget.fg_stroke = Stroke::new(1.5, TEXT);
        widget.corner_radius = CornerRadius::same(7);
        widget.expansion = 0.0;
    }
}
