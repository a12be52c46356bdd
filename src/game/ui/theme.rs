//! egui in the game's colours and fonts.

use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::{
    self, Color32, CornerRadius, FontData, FontFamily, FontId, FontTweak, Margin, Stroke,
    TextStyle, vec2,
};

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
    let mut fonts = egui::FontDefinitions::default();
    let inter = |weight| {
        let tweak = FontTweak {
            coords: VariationCoords::new([("wght", weight)]),
            ..FontTweak::default()
        };
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)
    };
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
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
        (
            style.interaction.tooltip_delay,
            style.interaction.show_tooltips_only_when_still,
        ) = (0.0, false);
        style.visuals.text_cursor.blink = false;
        let spacing = &mut style.spacing;
        (
            spacing.item_spacing,
            spacing.button_padding,
            spacing.interact_size,
        ) = (vec2(8.0, 8.0), vec2(12.0, 6.0), vec2(32.0, 30.0));
        (
            spacing.window_margin,
            spacing.menu_margin,
            spacing.combo_height,
        ) = (Margin::same(14), Margin::same(8), 440.0);
        // A scroll bar is the only sign that there is more to see, so it must show at rest.
        spacing.scroll = egui::style::ScrollStyle {
            foreground_color: true,
            floating_width: 4.0,
            dormant_handle_opacity: 0.35,
            active_handle_opacity: 0.45,
            interact_handle_opacity: 0.7,
            ..egui::style::ScrollStyle::thin()
        };
        let visuals = &mut style.visuals;
        (
            visuals.panel_fill,
            visuals.window_fill,
            visuals.extreme_bg_color,
        ) = (PANEL, PANEL, BACKGROUND);
        (
            visuals.weak_text_color,
            visuals.faint_bg_color,
            visuals.error_fg_color,
        ) = (Some(QUIET), Color32::from_rgb(0x21, 0x27, 0x34), DANGER);
        (
            visuals.window_stroke,
            visuals.window_corner_radius,
            visuals.menu_corner_radius,
        ) = (Stroke::new(1.0, HOVER), 12.into(), 8.into());
        (visuals.selection.bg_fill, visuals.selection.stroke) =
            (PANEL.lerp_to_gamma(PLAYER, 0.24), Stroke::new(1.5, PLAYER));
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        for (widget, fill, edge) in [
            (
                &mut widgets.noninteractive,
                PANEL,
                Stroke::new(1.0, CONTROL),
            ),
            (
                &mut widgets.inactive,
                CONTROL,
                Stroke::new(1.5, Color32::TRANSPARENT),
            ),
            (
                &mut widgets.hovered,
                HOVER,
                Stroke::new(1.5, Color32::TRANSPARENT),
            ),
            (
                &mut widgets.open,
                HOVER,
                Stroke::new(1.5, Color32::TRANSPARENT),
            ),
            (&mut widgets.active, HOVER, Stroke::new(1.5, TEXT)),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, edge);
            (widget.fg_stroke, widget.corner_radius, widget.expansion) =
                (Stroke::new(1.5, TEXT), CornerRadius::same(7), 0.0);
        }
    });
}
